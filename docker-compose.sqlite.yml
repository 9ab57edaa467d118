# One server on SQLite, with no proxy. Set PUBLIC_URL first: see docs/deployment.md.

services:
  server:
    build: .
    restart: unless-stopped
    init: true
    environment:
      GAMENIGHT_DATABASE_URL: sqlite:////data/gamenight.sqlite3
      # A container sees only its own address, which no phone can reach.
      GAMENIGHT_PUBLIC_URL: ${PUBLIC_URL:?Set PUBLIC_URL to what phones open, such as http://192.168.1.20:8000}
      GAMENIGHT_TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
    ports: ["${PUBLISH:-8000}:8000"]
    volumes: ["sqlite:/data"]
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 30s

volumes:
  sqlite:
