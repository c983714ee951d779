import { alphabets, hex, keyMarker, random, urlSafe, uuid } from './made-up.ts';

const code = `password: string
  password?: string;
token = getToken()
const token = await fetchToken(user);
self.password = password
this.apiKey = options.apiKey;
api_key = os.environ["API_KEY"]
const secret = process.env.JWT_SECRET;
login(username=username, password=password)
connect(host, password=pw, port=5432)
{ token: accessToken, secret: clientSecret }
  password: hashedPassword,
  password: z.string().min(8),
def login(user: str, password: str) -> bool:
    password: Optional[str] = None
    api_key: SecretStr
function derive(password: Uint8Array, salt: Uint8Array): void;
passwd = HTTPPasswordMgr()
pub secret: Vec<u8>,
fn new(token: &str) -> Self {
if (password === confirmation) return;
if token == "":
password = input("Password: ")
print("Invalid token: " + token)
const tokens = text.split(' ');
{ type: 'keyword', token: 'identifier' }
<input type="password" name="password" />
<Row key={item.id} token={token} />
key: 'user-settings-v2'
primary_key=True
cache_key = "orders:recent:30d"
max_tokens: 4096
"input_tokens": 120000
token_count = 512
tokenizer = "bert-base-uncased"
PASSWORD_MIN_LENGTH=12
password_file: /run/secrets/db
SECRET_NAME=orders-db
TOKEN_URL=https://auth.example.com/oauth/token
private_key: ~/.ssh/id_ed25519
credentials: 'same-origin'
id-token: write
secrets: inherit
persist-credentials: false
const PASSWORD = 'password';
"password": "Password",
"forgotPassword": "Forgot your password?"
"password": "請輸入密碼"
"jsonwebtoken": "^9.0.2",
"js-tokens": "4.0.0",
"@acme/auth-token": "^5.1.2",
import { token } from './token.ts';
Token::Ident(name) => name,
case 'password': return mask(value);
author: Ada Lovelace
bypass=always
PWD=/home/ada/project
OLDPWD=/home/ada
SSH_AUTH_SOCK=/tmp/ssh-agent.sock
API_KEY=
API_KEY=$API_KEY
API_KEY=your-api-key-here
API_KEY=<paste it here>
DB_PASSWORD=********
TOKEN=$(cat token.txt)
password: "{{ vault_db_password }}"
Authorization: Bearer $TOKEN
Authorization: Bearer <token>
postgres://user:password@localhost/db
postgres://localhost:5432/shop
git@github.com:acme/shop.git
ssh://git@example.com:22/shop.git
http://localhost:3000/@vite/client
docker login --password-stdin
mysql -u root -p shop
mkdir -p secrets/tokens
grep -rn "password=" src
ANTHROPIC_API_KEY=sk-ant-...
src/auth/password.ts:42:7 error
tests/test_token.py::test_refresh PASSED
src/token:12:const a = 1`;

const prose = `Add a task-list and a risk-assessment-for-the-coming-quarter.
Send the password reset email.
The password is required and the token is expired.
Password: must be at least eight characters
Error: invalid token: unexpected end of input
The secret is out: we ship on Friday.
Use Bearer authentication for the API.
Basic authentication is off.
The token is base64 encoded.
Pass --token to log in.
The --password option is deprecated.
The key: keep functions small.
Tests: 12 pass, 0 fail
# pass: 120
PASS: test_login_with_expired_token
sk-learn is short for scikit-learn.
Ask for the API key in the team's vault.
請先重設密碼，再重新登入。
密碼：至少八個字元
Keys start with ghp_ or sk-ant-api03-.
See ./docs/secret-management/api-key-rotation.md`;

export const harmless = [
  ...code.split('\n'),
  ...prose.split('\n'),
  ['token: $', '{{ secrets.GITHUB_TOKEN }}'].join(''),
  ['postgres://app:$', '{DB_PASSWORD}@db/shop'].join(''),
  `commit ${hex(40)}`,
  `index ${hex(7)}..${hex(7)} 100644`,
  `"session_id": "${uuid()}"`,
  `/home/ada/.claude/projects/shop/${uuid()}.jsonl`,
  `image: app@sha256:${hex(64)}`,
  `"integrity": "sha512-${random(86, alphabets.base64)}=="`,
  `public_key: ${random(44)}`,
  `ssh-ed25519 AAAAC3${random(62, alphabets.base64)} ada@laptop`,
  `"nextPageToken": "${random(30)}"`,
  `Idempotency-Key: ${uuid()}`,
  `toolu_01${random(22)}`,
  `pk_live_${random(24)}`,
  `data:image/png;base64,${random(400, alphabets.base64)}`,
  `-----BEGIN CERTIFICATE-----\n${random(64, alphabets.base64)}\n-----END CERTIFICATE-----`,
  `if (pem.startsWith('${keyMarker('BEGIN')}')) return parse(pem, '${keyMarker('END')}');`,
  'MAX_TOKENS=4096',
  'TOKEN_EXPIRY=15m',
  'PASSWORD_MIN_LENGTH=12',
  'PASSWORD_HASHER=argon2id',
  'SECRET_NAME=prod/shop/db',
  'API_KEY_HEADER=X-Api-Key',
  'AUTH_PROVIDER=keycloak',
  'SSH_AUTH_SOCK=/run/user/1000/keyring/ssh',
  'PWD=/home/ada/shop',
  'OPENAI_API_KEY=',
  'STRIPE_SECRET_KEY=<your key here>',
  'API_KEY=your-api-key-here',
  'DB_PASSWORD_FILE=/run/secrets/db',
  'export GITHUB_TOKEN=$(gh auth token)',
  'TOKENIZERS_PARALLELISM=false',
  'CACHE_KEY=products-v2',
  '{"input_tokens": 18234, "output_tokens": 512}',
  '{"token_type": "Bearer", "expires_in": 3600}',
  '"jsonwebtoken": "^9.0.2",',
  '"js-tokens": "^3.0.0 || ^4.0.0",',
  '"forgotPassword": "Forgot your password?",',
  '"password": "Password",',
  '"passwordMismatch": "兩次輸入的密碼不一致"',
  '{"key": "PROJ-1423", "summary": "Rotate the secret"}',
  '"author": "Ada Lovelace <ada@example.com>",',
  `"integrity": "sha512-${random(86, alphabets.base64)}==",`,
  '"credentials": "same-origin"',
  '  id-token: write',
  '  secrets: inherit',
  '  persist-credentials: false',
  '  secretName: shop-tls',
  '  existingSecret: postgres-credentials',
  '  automountServiceAccountToken: false',
  `  api-token: \${{ secrets.API_TOKEN }}`,
  '  password: "{{ vault_db_password }}"',
  "  password: <%= ENV['DB_PASSWORD'] %>",
  '  key: npm-linux-x64-node20',
  'const token = tokens[index + 1];',
  'const { password, ...rest } = user;',
  'password = forms.CharField(widget=forms.PasswordInput)',
  'self.api_key = api_key',
  'apiKey: config.anthropic.apiKey,',
  'def login(username: str, password: SecretStr) -> Token:',
  'pub token: Option<String>,',
  'Password string `json:"password" binding:"required"`',
  'if (password !== confirmPassword) return;',
  'password = var.db_password',
  'const TOKEN_STORAGE_KEY = "auth_token";',
  '<input type="password" name="password" autocomplete="current-password" />',
  '<PasswordField password={password} onChange={setPassword} />',
  'password_hash VARCHAR(255) NOT NULL,',
  `Authorization: \`Bearer \${accessToken}\`,`,
  'WWW-Authenticate: Bearer realm="api", error="invalid_token"',
  'Access-Control-Allow-Headers: Authorization, Content-Type',
  'git@github.com:acme/secret-santa.git',
  'https://registry.npmjs.org/@types/node/-/node-20.11.0.tgz',
  'http://localhost:3000/@vite/client',
  'https://example.com/docs/auth#api-key-rotation',
  'https://example.com/items?sort_key=created_at&page=2',
  'mkdir -p src/auth/tokens',
  'docker run -p 5432:5432 -u 1000:1000 postgres:16',
  'mysql -u root -p shop',
  'kubectl get secret db-credentials -o yaml',
  'gh secret set DEPLOY_TOKEN < token.txt',
  'docker build --secret id=npmrc,src=.npmrc .',
  "SyntaxError: Unexpected token: '}'",
  'FATAL:  password authentication failed for user "app"',
  "Access denied for user 'root'@'localhost' (using password: YES)",
  '--- PASS: TestRefreshToken/expired_v2 (0.01s)',
  'src/auth/token.ts:42:const expiry = now + ttl;',
  `${hex(7)} fix(auth): refresh token before expiry`,
  `Key fingerprint is SHA256:${random(43, alphabets.base64)}`,
  'error: invalid token: signature has expired',
  'The password is hashed with bcrypt before it is stored.',
  'The token is base64-encoded, so decode it first.',
  'My API key is in 1Password, ask me when you need it.',
  'Change the password field to type="password".',
  '密碼是用 bcrypt 雜湊之後才儲存的',
  'The primary key is order_id_v2 in that table.',
  '- **Token:** expires after one hour',
  'ACCESS_TOKEN_TTL_SECONDS=900',
  'KEYCLOAK_REALM=shop-prod-eu1',
  'AWS_KMS_KEY_ALIAS=alias/shop',
  'PASSWORD_RESET_URL=https://example.com/reset',
  'JWT_ALGORITHM=RS256',
  'SESSION_COOKIE_SECURE=True',
  'PRIVATE_KEY_PATH=./certs/server.key',
  'CSRF_TOKEN_HEADER=X-CSRF-Token',
  'EOS_TOKEN="</s>"',
  'SKIP_AUTH=1',
  '"pad_token": "[PAD]",',
  '"Key": "uploads/2026/03/IMG_20260301_101500.jpg",',
  '"secretlint": "11.2.0",',
  '"passwordHint": "At least 12 characters"',
  '"required": ["email", "password"],',
  '"password": {"type": "string", "minLength": 8},',
  '"keys": ["ArrowLeft", "ArrowRight"]',
  '"auth": "none"',
  '    secretKeyRef:\n      name: db\n      key: password',
  '    topologyKey: topology.kubernetes.io/zone',
  'secrets:\n  - db_password\n  - api_token',
  '    tokenUrl: /oauth2/v1/token',
  '  password:\n    description: The registry password',
  '  restore-keys: v2-deps-',
  'const passwordSchema = z.string().min(8);',
  'token, err := jwt.Parse(raw, keyFunc)',
  'let secret = std::env::var("JWT_SECRET")?;',
  "const key = 'user:42:profile';",
  'apiKey: process.env.OPENAI_API_KEY ?? "",',
  "const fields = pick('password', 'email');",
  'password: hashedPassword,',
  'key = hashlib.sha256(data).hexdigest()',
  'private readonly secretsClient: SecretsManagerClient;',
  'expect(token).toBeDefined();',
  "register('password', { required: true })",
  'password_confirmation: params[:password_confirmation]',
  'import { generateKeyPairSync } from "node:crypto";',
  'func (s *Server) refreshToken(w http.ResponseWriter) {',
  '@param {string} password - The plain password.',
  'FOREIGN KEY (user_id) REFERENCES users(id)',
  'UPDATE users SET password = $1 WHERE id = $2',
  'Authorization: Bearer <access token>',
  'Vary: Cookie, Accept-Encoding',
  'ssh://git@git.example.com:2222/shop/api.git',
  'https://example.com/search?q=reset+password&code=404',
  'postgres://localhost:5432/shop_test',
  'ssh-keygen -t ed25519 -f ~/.ssh/deploy_key',
  'git checkout -b fix/password-reset-500',
  'openssl rand -base64 32',
  'docker login -u ci --password-stdin < token.txt',
  'ssh -p 2222 deploy@web',
  'aws secretsmanager get-secret-value --secret-id prod/db',
  'grep -rn "API_KEY" src',
  'Enter password:',
  "KeyError: 'access_token'",
  'duplicate key value violates unique constraint "users_email_key"',
  'default-token-x7k2p   kubernetes.io/service-account-token   3      12d',
  `gpg: key ${hex(16).toUpperCase()}: public key "Ada" imported`,
  '  ✓ rejects an expired token (12ms)',
  'token usage: 18234 in, 512 out',
  'The secret is stored in AWS Secrets Manager.',
  'The key is Ed25519, so older clients reject it.',
  'We moved password hashing to Argon2id last year.',
  'The token is passed to OAuth2PasswordBearer by FastAPI.',
  `The token bug came in with ${hex(12)} last week.`,
  'Wrap the key in a Uint8ClampedArray first.',
  'Das Passwort ist abgelaufen.',
  'パスワードは8文字以上にしてください',
  '| `API_KEY` | The key from your dashboard | required |',
  'REFRESH_TOKEN_ROTATION=enabled',
  'AUTH0_DOMAIN=dev-4k2x9.eu.auth0.com',
  'BYPASS_CACHE=1',
  'SECRETS_BACKEND=vault',
  'PASSWORD_POLICY=strong',
  'KEY_PREFIX=shop:v3:',
  '"tokenizer": "cl100k_base",',
  '"passwordStrength": "Weak",',
  `"keyId": "${uuid()}"`,
  '"login": "octocat42",',
  `{"login":"ada","node_id":"${random(20)}"}`,
  '"credentials": {"source": "environment"}',
  '  serviceAccountKeyFile: /etc/gcp/sa.json',
  '  - uses: google-github-actions/auth@v2',
  '      password: !secret wifi_password',
  '  key: app.kubernetes.io/name',
  'const isValid = await bcrypt.compare(password, user.passwordHash);',
  'const token = jwt.sign(payload, secret, { expiresIn: "1h" });',
  'export class PasswordResetV2Controller {',
  'secret_key = settings.SECRET_KEY',
  'password2 = request.POST["password2"]',
  'if password != password2:',
  'credentials = service_account.Credentials.from_service_account_file(path)',
  'key: X25519PrivateKey,',
  'return Ok(Token::Ident(name));',
  '<label for="password">Password</label>',
  'auth = OAuth1Session(client_key)',
  'let apiKey: string | undefined;',
  'Authorization: Basic base64(user:password)',
  'https://github.com/acme/shop/blob/main/src/auth/token.ts#L42',
  `https://docs.google.com/document/d/${urlSafe(44)}/edit`,
  'redis://cache:6379/0',
  'az login --use-device-code',
  'npm install @aws-sdk/credential-providers@3.600.0',
  'cat ~/.aws/credentials | wc -l',
  'vault kv get -field=password secret/shop',
  'pwd && ls -la dist2',
  'Permission denied (publickey,password).',
  'remote: Support for password authentication was removed on August 13, 2021.',
  `login-form.${random(8)}.js   12.4 kB`,
  `Invalid API key (request req_${random(24)})`,
  'POST /api/login 401 12ms',
  'tests/test_password.py::test_reset_v2 PASSED',
  'Passwords must have 12 characters, a digit and a sign.',
  'The password check moved to validateUser2 in the last commit.',
  'Log in with OAuth2 or SAML.',
  'The secret is rotated every 90 days.',
  'Store the credentials in S3 or EC2 metadata.',
  '請把 API key 放在環境變數裡',
  'The cache key is userId+locale.',
  'OAUTH_REDIRECT_URI=http://localhost:3000/callback',
  'TOKEN_BUCKET_SIZE=200',
  'SECRET_MANAGER_REGION=eu-west-1',
  'PASSWORDLESS=true',
  'COOKIE_DOMAIN=.example.com',
  '"accessTokenLifespan": 300,',
  '"password_last_changed": "2026-03-01T10:00:00Z",',
  '"key": "ctrl+shift+p",',
  '"passport-jwt": "4.0.1",',
  '  authMode: oidc',
  '  tokenSecretRef: registry-token',
  '  - key: node-role.kubernetes.io/control-plane',
  'const secretKey = await loadKey(env);',
  'password = getpass.getpass("Password: ")',
  'this.token = response.data.token;',
  'type Credentials = { user: string; password: string };',
  'for key, value in sorted(headers.items()):',
  'pass  # TODO: handle IPv6',
  'user.set_password(raw_password)',
  'new SecretKeySpec(bytes, "HmacSHA256")',
  "cy.get('#password').type(password)",
  'X-RateLimit-Remaining-Tokens: 39000',
  'https://login.example.com/oauth2/v2.0/authorize?response_type=code',
  'https://user@example.com/repo.git',
  'gpg --list-secret-keys --keyid-format long',
  'npm login --registry https://npm.example.com',
  'psql -U app -W -d shop',
  'export API_KEY="$(op read op://dev/api/key)"',
  'Login Succeeded',
  'Last login: Tue Mar  3 10:15:59 2026 from 10.0.0.4',
  'secret/db-credentials created',
  'PASS src/auth/login.test.ts (5.2 s)',
  'warning: unused variable: `api_key`',
  'All 42 tests pass on Node20 and Node22.',
  'The first pass is O(n), the second is O(n^2).',
  'I fixed the password reset link in PR#482.',
  'The token is valid for 3600 seconds.',
  'The password is "required" in the schema.',
  '登入時密碼錯誤會回傳 HTTP401',
  'Never commit your secret key to git.',
];
