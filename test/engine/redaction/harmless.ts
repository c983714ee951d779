import { alphabets, hex, keyMarker, random, uuid } from './made-up.ts';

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
];
