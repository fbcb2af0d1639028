# Untried: no Docker engine has run this file. docs/operator.md explains the settings.
services:
  shoken:
    build: .
    init: true
    restart: unless-stopped
    depends_on:
      postgres:
        condition: service_healthy
    environment:
      DATABASE_URL: postgresql://shoken:${POSTGRES_PASSWORD:?Choose a password of letters and digits}@postgres/shoken
      SHOKEN_PROXY: ${SHOKEN_PROXY:?Give the https:// address of your proxy}
      SHOKEN_BACKUPS: /data/backups
    ports:
      - 127.0.0.1:3000:3000
    volumes:
      - data:/data
    healthcheck:
      test: [CMD, node, -e, "fetch('http://127.0.0.1:3000/api/health/ready').then((r) => process.exit(r.ok ? 0 : 1))"]

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    shm_size: 256mb
    # Statements and error details may quote documents.
    command: postgres -c log_min_error_statement=panic -c log_error_verbosity=terse -c shared_buffers=256MB -c jit=off
    environment:
      POSTGRES_USER: shoken
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, shoken]
      interval: 2s
      retries: 30

volumes:
  data:
  postgres:
