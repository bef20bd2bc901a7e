package credential_test

import (
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/kindform/terraform-provider-k8s/internal/check"
	"github.com/kindform/terraform-provider-k8s/internal/check/credential"
	"github.com/kindform/terraform-provider-k8s/internal/kinds/registry"
	"github.com/kindform/terraform-provider-k8s/internal/object/value"
	"github.com/kindform/terraform-provider-k8s/internal/testing/kit"
)

func paths(places []credential.Place) (all []string) {
	for _, place := range places {
		all = append(all, place.Path.String()+map[bool]string{true: "?"}[place.Pending])
	}
	return all
}

const pemKey = "-----BEGIN EC PRIVATE KEY-----\nMHcCAQ==\n-----END EC PRIVATE KEY-----\n"

func TestCredentialsInFreeFormValues(t *testing.T) {
	for _, text := range []string{
		`password: letmein`, `rootPassword: a`, `PGPASSWORD: a`, `db-pass: a`, `smtp.pwd: a`, `bindPW: a`, `passwordBase64: YQ==`, `password2: a`,
		`aws_sec_key: a`, `sseCustomerKey: a`, `rootpwd: a`, `token: a`, `githubToken: a`, `apiKey: a`, `API_KEY: a`, `secretAccessKey: /Zq8+aB/c`, `secretKey: minio`, `encryptionKey: a`, `SECRET_KEY_BASE: a`,
		`clientSecret: plain-words`, `secret: hunter2`, `webhookSecret: 3f2b8c1e-0000-4000-8000-000000000000`, `Authorization: Bearer abc`,
		`password: $ecret1`, `password: $2a$10$abcdef`, `tokens: [a]`, `passwords: {admin: a}`, `password: {value: a}`,
		`env: [{name: DB_PASSWORD, value: a}]`, `set: [{key: auth.password, value: a}]`, `args: [--password, a]`, `args: [--db-password=a]`,
		`url: "postgres://app:a@db/app"`, `url: "redis://:a@cache"`, `DSN: "app:a@tcp(db:3306)/app"`,
		`LICENSE: eyJhbGciOiJFUzI1NiJ9.eyJhIjoxfQ.c2lnbmF0dXJlLW9mLWEtdGVzdA`, `dsn: "Server=db;Password=a;"`, `url: "https://h/p?access_token=a&b=c"`,
		`values: "auth:\n  password: a\n"`, `ini: "user = u\npassword = a\n"`, `json: '{"apiKey": "a"}'`, `script: "export API_TOKEN=abc\n"`,
		`object: {kind: Secret, stringData: {anything: a}}`, `userData: "#cloud-config\nhostname: ${NAME}"`,
		`values: "password: a # the admin's\n"`, `ini: "password = a ; old\n"`, `conf: "port 6379\nrequirepass a\n"`, `conf: "  HTTP_Passwd a\r\n"`, `default/password_sha256_hex: ab5e`,
		`xml: <s3><secret_access_key>a</secret_access_key></s3>`, `xml: '<property name="db.password" value="a"/>'`,
		`script: mysql -uroot -pa db`, `script: "mysqldump \\\n  -p'a' db"`, `command: [/usr/bin/mysqladmin, ping, -pa]`, `command: [redis-cli, -a, a]`, `script: curl -u me:a h`, `script: docker login -u me -p a`,
		`script: tool --db-password a --verbose`, `script: 'curl -H "Authorization: Bearer a" h'`, `script: 'curl -H "X-Api-Key: a" h'`,
		`sql: CREATE USER app WITH PASSWORD 'a';`, `sql: create user 'app'@'%' identified by 'a';`,
		"url: https://hooks.slack.com/services/T1/B1/" + strings.Repeat("a", 24), "id: ghp_" + strings.Repeat("a", 36), "id: glpat-" + strings.Repeat("a", 20),
		`password: "k9$(aB)Zq7"`, `password: "R{{2}}x!m"`, `password: "a<%Qx%>7Z"`, `password: "Zq${x7}k#"`, `password: "${DB_PASSWORD:=letmein}"`,
		`npmrc: "//host/:_authToken=a"`, `any: Bearer q7Rk2mX9vB4t`, `conf: 'proxy_set_header X-Api-Key "q7Rk2mX9vB4t";'`, `netrc: machine h login u password q7Rk2mX9vB4t`,
		`conf: stats auth admin:q7Rk2mX9vB4t`, `xml: "<name>db.Password</name>\n<value>a</value>"`, `command: [sqlcmd, -U, sa, -P, a]`, `OTLP_HEADERS: x-team=q7Rk2mX9vB4t`,
		`app: {stringData: {db: a}}`, `userlist.txt: '"app" "a"'`, `.pgpass: "db:5432:*:app:a"`, "id: npm_" + strings.Repeat("a", 36), "url: https://h/bot1234567:" + strings.Repeat("a", 35),
		`arg: '--Strings:Default="Server=db;Password=a"'`, `arg: "--Logging:Url=https://h/in?token=a"`,
		`password: basic`, `NO_REPLY_PASSWORD: a`, `MAX_BOT_TOKEN: a`, `ALLOW_LIST_API_KEY: a`, `INJECT_API_TOKEN: a`, `CHECKSUM_SECRET_KEY: a`, `env: password=correct.horse`, `env: "password=q7[k2m"`,
		`JWT_SECRET_KEY: changeme`, `jwtSecretKey: changeme`, `tokenSecretKey: q7Rk2mX9vB4t`, `DB_PASSWORD_PROD: a`, `TOKEN_FOR_GITHUB: q7Rk2mX9vB4t`, `STRIPE_KEY: q7Rk2mX9vB4t`, `VAULT_SECRET_ID: 3f2b8c1e-0000-4000-8000-1a2b3c4d5e6f`,
		`AUTH_SECRET: some-words`, `{secretName: s3, secretKey: q7Rk2mX9vB4t}`, `encryptedStorage: {password: a}`, `password: q7Rk/2mX9.vB4`,
		`env: "HOOK_SECRET=q7Rk2mX9vB4t"`, `conn: "cache:6379,password=a"`, `args: [--from-literal=password=a]`, `conf: "port 1\nrequirepass a"`,
		`url: "postgres://app:a/b@db/app"`, `url: "https://q7Rk2mX9vB4tq7Rk2mX9vB4t@git/a"`, `url: "jdbc:oracle:thin:app/a@db:1521/x"`, `url: "https://h/c?sv=1&sig=q7Rk2mX9vB4t"`,
		`code: "x = {'PASSWORD': 'a'}"`, `code: "rails['smtp_password'] = \"a\""`, `code: "define('DB_PASSWORD', 'a');"`,
		`text: "db: {user: u, password: a}"`, `text: "password: |\n  a\n"`, `text: "env:\n- name: PASSWORD\n  value: a\n"`, `text: '{"auths": {"r": {"auth": "dXNlcjpxN1JrMm1YOXZCNHQ="}}}'`,
		`patch: "- {op: add, path: /auth/password, value: a}"`, `patch: "kind: Secret\nstringData: {db: a}"`,
		"note: " + value.JSON(pemKey), "note: " + base64.StdEncoding.EncodeToString([]byte(pemKey)),
	} {
		if found := paths(credential.Find(kit.Object(text), nil, "")); len(found) != 1 {
			t.Errorf("%s: found %v", text, found)
		}
	}
}

func TestReferencesInFreeFormValues(t *testing.T) {
	for _, text := range []string{
		`password: ""`, `password: $(DB_PASSWORD)`, `password: ${DB_PASSWORD}`, `password: "{{ .password }}"`, `password: /run/secrets/dbPassword`,
		`token: $TOKEN`, `Authorization: Bearer ${TOKEN}`, `clientSecret: $oidc.clientSecret`, `password: "ENC[AES256_GCM,data:YQ==]"`, `password: "vault:kv/db#a"`,
		`existingSecret: Db1`, `tlsSecret: web1`, `imagePullSecrets: [reg1]`, `secret: db-auth`, `secretName: db1`, `passwordKey: password`, `passwordSecretKey: pw`,
		`passwordFile: pw`, `privateKey: tls.key`, `keySecret: tls-psk`, `tokenUrl: https://id/token`, `publicKey: abc`, `topologyKey: zone`, `bypass: a`, `proxy_pass: http://a`, `usePassword: "yes"`, `password: 5`,
		`{secretName: db, secretKey: password}`, `secrets: [{name: Db1}]`, `encryptedData: {password: AgBy}`, `env: [{name: TOKEN_FILE, value: t}]`,
		`args: [--password, --verbose]`, `args: [--password=$(PW)]`, `url: "postgres://app:${PW}@db"`, `url: "ssh://git@host:22/a"`, `DSN: "app:$(PW)@tcp(db)/app"`, `image: "a/b:1@sha256:abc"`,
		`script: "TOKEN=$(cat /t)\necho invalid token: expired"`, `code: "token = read()"`, `note: "-----BEGIN PUBLIC KEY-----\nYQ=="`, `userData: ${CLOUD_INIT}`,
		`password: "${A:-${B}}"`, `password: "${A:=}"`, `token: "${USER}:${PW}"`, `secret: "${ENV}-s3-keys"`, `secret: "${NAME:=db-auth}"`, `token: "{{ .a }}-{{ .b }}"`, `password: "${FILE:-/run/secrets/db}"`,
		`ALLOWED_HEADERS: X-Forwarded-For,Content-Type`, `xml: "<name>db.user</name><value>a</value>"`, `note: the token expires soon`, `app: {stringData: {db: "${DB}"}}`,
		`password: ${db-password}`, `token: '${TOKEN:=""}'`, `password: "<path:kv/${ENV}/db#Password>"`, `privateKey: ${HOME}/.ssh/id_ed25519_Prod`,
		`note: Signed with key 7EA0A9C3F273FCD8`, `note: Reads the secret myAppDbCreds`, `properties: {stringData: {type: object}}`,
		`MAX_BATCH_PREFILL_TOKENS: "2048"`, `code: 'token=os.environ["T"]'`, `code: "token=argv[1]"`,
		`script: mysql -p$$PW`, `MAX_INPUT_TOKENS: "2048"`, `ALLOW_EMPTY_PASSWORD: "1"`, `files: [htpasswd=files/users.htpasswd]`,
		`checksum/secret: 9f86d081884c7d659a2f`, `vault.hashicorp.com/agent-inject-secret-password: kv/db`, `{existingSecret: db, secretKey: password}`, `passwordRef: {name: db, secretKey: password}`,
		`DB_SECRET: db_credentials`, `privateKey: /Keys/id_rsa`, `tlsKey: 'C:\certs\tls.key'`, `apiKey: projects/p/secrets/a/versions/1`, `password: "ssm:/db"`, `password: $db_password`,
		`script: pg_dump --no-password db`, `OUTPUT_TOKENS: "4096"`, `ROUTING_KEY: orders.created`, `code: "password = args.password\n"`, `code: 'print("token:", t, "a")'`,
		`tokenAuthMethod: ClientSecretBasic`, `secretName: Db7f8g9h2k4m`, `accessKeyId: AK7Q2M9X4B1T8R`, `kmsKey: 3f2b8c1e-0000-4000-8000-1a2b3c4d5e6f`, `url: "oci://host:5000/a@sha256:1"`,
		`GITHUB_TOKEN_SECRET_KEY: token`, `TOKEN_SECRET_KEY: GITHUB_TOKEN`, `code: 'h = {"Authorization": "Bearer " + t}'`, `code: 'h = {"Authorization": f"token {t}"}'`,
		`title: Password reset`, `values: "password: # none\n"`, `values: "token: it is: not YAML\n"`, `conf: "fastcgi_pass php:9000;\n"`, `conf: "requirepass ${PW}\n"`, `xml: <password from_env="PW"></password>`,
		`script: mysql -p"$PW" db`, `script: mysql -p db`, `script: mysql db && mkdir -pv a`, `script: ssh -p 22 h`, `command: [psql, -h, mysql, -p5432]`, `script: curl -u "me:$PW" h`, `script: curl -u me h`,
		`script: tool --password-stdin a --token $T --password > log`, `script: 'curl -H "Authorization: Bearer $(cat /t)" h'`, `sql: CREATE USER app WITH PASSWORD '${PW}';`,
		`url: "postgres://app:{PW}@db"`, `url: "postgres://app:$(.pass)@db"`, `args: [--initial-cluster-token, etcd]`, `syncSecrets: {image: Sync1}`, `url: https://hooks.slack.com/services/${HOOK}`,
	} {
		if found := paths(credential.Find(kit.Object(text), nil, "")); found != nil {
			t.Errorf("%s: found %v", text, found)
		}
	}
}

func TestPlacesOfAnObject(t *testing.T) {
	object := value.MapObject(kit.Object(`{apiVersion: v1, kind: Pod, metadata: {name: "?"}, spec: {
		automount_service_account_token: "?", image_pull_secrets: [{name: "?"}], volumes: [{name: v, secret: {secret_name: "?"}}],
		containers: [{name: c, image: i, Env: [{name: A, value: "?"}, {name: TOKEN, value: "?"}, {name: PASSWORD, value: a},
			{name: API_KEY, value_from: {secret_key_ref: {name: s, key: password}}}]}]}}`), func(leaf any) (any, bool) {
		if leaf == "?" {
			return value.Unknown{}, true
		}
		return leaf, true
	})
	got := paths(check.Options{Kinds: registry.Compiled()}.Object(object).Credentials())
	if diff := cmp.Diff([]string{"spec.containers[0].Env[1].value?", "spec.containers[0].Env[2].value"}, got); diff != "" {
		t.Error(diff)
	}
}

// The list is model-labelled, from every string of the corpus whose name or text hints at a credential.
func TestTheCorpus(t *testing.T) {
	manifests := kit.Corpus(t, "*/manifests/*")
	var found strings.Builder
	for _, m := range manifests {
		for _, path := range paths(check.Options{Kinds: registry.Compiled(), Partial: true}.Object(m.Object).Credentials()) {
			fmt.Fprintln(&found, m.Place, path)
		}
	}
	if diff := cmp.Diff(kit.ReadFile("internal", "check", "credential", "testdata", "corpus.txt"), found.String()); diff != "" {
		t.Errorf("of %d objects (-labelled +found):\n%s", len(manifests), diff)
	}
}
