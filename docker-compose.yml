# Two servers behind one proxy. Set PUBLIC_URL and POSTGRES_PASSWORD first: see docs/deployment.md.
# For one container and no cluster, there is docker-compose.sqlite.yml.

x-server: &server
  build: .
  restart: unless-stopped
  init: true
  environment:
    GAMENIGHT_DATABASE_URL: postgresql://gamenight@postgres/gamenight
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a secret of your own}
    GAMENIGHT_REDIS_URL: redis://valkey
    GAMENIGHT_PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL, such as https://games.example.org}
    GAMENIGHT_TRUSTED_PROXIES: "*" # Only the proxy can reach them.
  networks: [front, back]
  depends_on:
    postgres: {condition: service_healthy}
    valkey: {condition: service_healthy}
  healthcheck:
    test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
    interval: 10s
    start_period: 30s

services:
  server-1: *server
  server-2: *server

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: gamenight
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD to a secret of your own}
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [back]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, gamenight]
      interval: 5s

  valkey: # It holds nothing that must last, so it has no volume.
    image: valkey/valkey:8
    restart: unless-stopped
    command: [valkey-server, --save, ""]
    networks: [back]
    healthcheck:
      test: [CMD, valkey-cli, ping]
      interval: 5s

  caddy:
    image: caddy:2
    restart: unless-stopped
    environment:
      PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL, such as https://games.example.org}
      SERVERS: server-1:8000 server-2:8000
    working_dir: /etc/caddy
    command:
      - sh
      - -c
      # A site address with a path, even a lone slash, matches that one path and nothing under it.
      # A Caddyfile cannot take a variable apart, so that is done here. Compose reads $$ as $.
      - |
        export PUBLIC_PATH="$$(echo "$$PUBLIC_URL" | sed -E 's,^[^/]*//[^/]*,,; s,/+$$,,')"
        export PUBLIC_URL="$$(echo "$$PUBLIC_URL" | cut -d/ -f1-3 | tr A-Z a-z)"
        exec caddy run
    ports: ["80:80", "443:443", "443:443/udp"] # Caddy offers browsers HTTP/3, which is on UDP.
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]
    networks: [front]
    depends_on:
      server-1: {condition: service_healthy}
      server-2: {condition: service_healthy}
    healthcheck:
      test: [CMD, nc, -z, 127.0.0.1, "80"]
      interval: 10s

networks:
  front:
  back:
    internal: true

volumes:
  postgres:
  caddy:
