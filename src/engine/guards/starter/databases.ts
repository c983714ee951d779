import type { StarterGuard } from './set.ts';

export const databaseGuards: StarterGuard[] = [
  {
    name: { en: 'No dropping of a database', zh: '禁止刪除資料庫' },
    mode: 'deny',
    match: String.raw`(psql|pgcli|mysql|mariadb|sqlite3|duckdb|sqlcmd|clickhouse|clickhouse-client|cockroach|cqlsh|snowsql|turso|wrangler) (.*<<<)?.*\bdrop\s+(database|schema|keyspace)\b|dropdb |pg_dropcluster |(mysqladmin|mariadb-admin) (.* )?drop |(mongo|mongosh) (.*<<<)?.*dropDatabase`,
    message: {
      en: 'A dropped database is gone with all its data, and the connection may not be the one you think. Create a new database under another name, or give the user the command to run.',
      zh: '資料庫一旦刪除，資料就全部消失，而且連線的對象未必是你以為的那個。請用別的名稱建立新資料庫，或把指令交給使用者執行。',
    },
    bad: [
      'dropdb shop',
      'psql -c "DROP DATABASE shop"',
      'echo "drop schema public cascade" | psql',
      'mysqladmin -u root drop shop',
      'mongosh shop --eval "db.dropDatabase()"',
    ],
    good: ['createdb shop_test', 'psql -c "SELECT 1"', 'grep -r "DROP DATABASE" migrations'],
  },
  {
    name: { en: 'Ask before dropping or emptying a table', zh: '刪除或清空資料表前先詢問' },
    mode: 'ask',
    match: String.raw`(psql|pgcli|mysql|mariadb|sqlite3|duckdb|sqlcmd|clickhouse|clickhouse-client|cockroach|cqlsh|snowsql|turso|wrangler) (.*<<<)?.*\b(drop\s+(table|owned)\b|truncate\s+[\w"]|delete\s+from\s+[\w."]+\s*(;|$))`,
    message: {
      en: 'This removes every row of a table. Back it up first, or delete only the rows you mean, with WHERE.',
      zh: '這會移除資料表的每一列。請先備份，或用 WHERE 只刪除需要的列。',
    },
    bad: ['psql -c "DROP TABLE orders"', 'mysql shop -e "TRUNCATE orders"', 'sqlite3 shop.db "DELETE FROM orders;"'],
    good: ['sqlite3 shop.db "DELETE FROM orders WHERE id = 4"', 'mysql -e "SELECT TRUNCATE(1.5, 0)"'],
  },
  {
    name: { en: 'Ask before wiping a data store or its volume', zh: '清空資料儲存區或其 volume 前先詢問' },
    mode: 'ask',
    match: String.raw`(redis-cli|valkey-cli) (.*<<<)?.*\bflush(all|db)\b|(mongo|mongosh) (.*<<<)?.*\.(drop\(|(deleteMany|remove)\(\s*\{\s*\}\s*\))|mongorestore .*--drop|(docker|podman) (compose( .*)? down( .*)? (-v|--volumes)( |$)|volume (rm|remove|prune)|system prune .*--volumes)`,
    message: {
      en: 'This erases stored data for good. Delete only the keys or documents you mean, and stop containers without removing their volumes.',
      zh: '這會永久抹除已儲存的資料。請只刪除需要的鍵或文件；停止容器時不要移除 volume。',
    },
    bad: [
      'redis-cli FLUSHALL',
      'mongosh --eval "db.orders.drop()"',
      'docker compose down -v',
      'docker volume rm shop_db',
    ],
    good: ['redis-cli DEL cart:4', 'docker compose down', 'docker volume ls'],
  },
  {
    name: { en: "Ask before a framework's database reset", zh: '用框架重設資料庫前先詢問' },
    mode: 'ask',
    match: String.raw`(rails|rake|php|artisan|sail|console|symfony|mix|sequelize|sequelize-cli|typeorm|npm|pnpm|yarn|bun|make|just|node) (.* )?(db[:-](drop|reset|purge|wipe|truncate_all|schema:load|migrate:reset)|migrate:(fresh|reset|refresh)|ecto\.(drop|reset)|\S*(database|schema):drop)\b`,
    unless: '_ENV=test|--env[= ]test',
    message: {
      en: 'This drops the database and builds an empty one. Apply a new migration, or run it against the test database.',
      zh: '這會刪除資料庫並重建一個空的。請改為套用新的 migration，或只對測試資料庫執行。',
    },
    bad: ['bin/rails db:drop', 'php artisan migrate:fresh --seed', 'mix ecto.reset', 'npm run db:reset'],
    good: ['bin/rails db:migrate', 'RAILS_ENV=test bin/rails db:reset', 'php artisan migrate'],
  },
  {
    name: { en: "Ask before a migration tool's database reset", zh: '用 migration 工具重設資料庫前先詢問' },
    mode: 'ask',
    match: String.raw`prisma (migrate reset|db push .*(--force-reset|--accept-data-loss))|manage\b\.py (flush|reset_db)\b|django-admin (flush|reset_db)\b|(supabase|sqlx|diesel|dotnet) (ef )?(db|database) (reset|drop)\b|(flyway|liquibase|dbmate) (.* )?(clean|drop|drop-?all)\b|alembic downgrade base`,
    message: {
      en: 'This removes all data from the database. Apply a new migration, or back the database up first.',
      zh: '這會移除資料庫裡的所有資料。請改為套用新的 migration，或先備份資料庫。',
    },
    bad: ['npx prisma migrate reset --force', 'python manage.py flush', 'supabase db reset', 'dotnet ef database drop'],
    good: ['npx prisma migrate dev', 'python manage.py migrate', 'alembic downgrade -1'],
  },
  {
    name: { en: 'No deleting of a hosted database', zh: '禁止刪除雲端資料庫' },
    mode: 'deny',
    match: String.raw`aws (\S+ delete-db-(instance|cluster)|dynamodb delete-table)( |$)|(gcloud|az) (sql|spanner|firestore|postgres|mysql|cosmosdb)( .*)? delete\b|heroku pg:reset|(turso|wrangler|pscale|doctl|neonctl|fly) (db|d1|databases?|postgres) (destroy|delete)\b`,
    message: {
      en: 'A hosted database may serve real users, and its backups often go with it. Give the user the command to run.',
      zh: '雲端資料庫可能正在服務真實使用者，備份也常會一併刪除。請把指令交給使用者執行。',
    },
    bad: [
      'aws rds delete-db-instance --db-instance-identifier shop',
      'gcloud sql instances delete shop',
      'heroku pg:reset DATABASE_URL',
    ],
    good: ['aws rds describe-db-instances', 'gcloud sql instances list'],
  },
];
