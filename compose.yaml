# `docker compose up --build` serves on http://127.0.0.1:8000. Settings go in a file called .env.

x-ohhell: &ohhell
  build:
    context: .
    args:
      BASE: ${BASE_IMAGE:-python:3.11-slim}
  env_file:
    - path: .env
      required: false
  environment:
    DATABASE_URL: postgresql://ohhell@postgres/ohhell
    PGPASSWORD: ${POSTGRES_PASSWORD:-ohhell}
    PORT: 8000
  depends_on:
    postgres:
      condition: service_healthy
  init: true
  restart: unless-stopped

services:
  web:
    <<: *ohhell
    command: ohhell serve --host 0.0.0.0 --no-worker --no-embedded
    ports:
      - ${PUBLISH:-127.0.0.1:8000}:8000
    healthcheck:
      test: [CMD, python3, -c, "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz')"]
      start_period: 30s

  worker:
    <<: *ohhell
    command: ohhell worker --no-embedded

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: ohhell
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-ohhell}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the server that the image runs while it sets up a new database has only a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=ohhell]
      interval: 2s
      start_period: 30s
    restart: unless-stopped

volumes:
  postgres:
