# docker compose up --build --scale worker=3
# Put the settings for a public instance in .env; docs/hosting.md lists them.

x-playground: &playground
  build: .
  init: true
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgres://playground@postgres/playground
    PGPASSWORD: ${POSTGRES_PASSWORD:-playground}
    REDIS_URL: redis://redis:6379/0
    PLAYGROUND_LOG_FORMAT: json
    PLAYGROUND_LOG_LEVEL: ${PLAYGROUND_LOG_LEVEL:-info}
    # A proxy on the host reaches the published port from the network's gateway.
    PLAYGROUND_TRUSTED_PROXIES: ${PLAYGROUND_TRUSTED_PROXIES:-172.16.0.0/12 192.168.0.0/16}
    PLAYGROUND_HOSTS: ${PLAYGROUND_HOSTS:-web}
  depends_on: &backing
    postgres: {condition: service_healthy}
    redis: {condition: service_healthy}

services:
  migrate:
    <<: *playground
    command: [python, -m, playground, migrate]
    restart: "no"

  web:
    <<: *playground
    command: [volcano-playground, serve, --only, web, --host, 0.0.0.0, --port, "8000"]
    ports: ["127.0.0.1:${PLAYGROUND_PORT:-8000}:8000"]
    depends_on: &migrated
      <<: *backing
      migrate: {condition: service_completed_successfully}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 10s
      start_period: 20s

  worker:
    <<: *playground
    command: [volcano-playground, serve, --only, workers]
    depends_on: *migrated
    healthcheck:
      test: [CMD, python, -m, playground, ready]
      interval: 60s
      start_period: 20s

  redis:
    image: redis:7-alpine
    # Messages only wake: the database is the truth, so Redis keeps nothing.
    command: [redis-server, --save, ""]
    user: redis
    restart: unless-stopped
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

  postgres:
    image: postgres:17-alpine
    command: [postgres, -c, max_connections=300]
    restart: unless-stopped
    environment:
      POSTGRES_USER: playground
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-playground}
    volumes: [postgres:/var/lib/postgresql/data]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, playground]
      interval: 5s

volumes:
  postgres:
