# Copy .env.example to .env, fill it in, and run: docker compose up -d --build
name: solitaire

x-service: &service
  restart: unless-stopped
  logging:
    driver: local # It rotates.

x-site: &site
  <<: *service
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file: .env
  volumes:
    - data:/data # Named backups are written here, and must outlast the container.
  environment: &environment
    SECRET_KEY: ${SECRET_KEY:?Set it in .env to the output of openssl rand -hex 32}
    DATABASE_URL: postgres://solitaire@db/solitaire
    # Kept out of the URL, so that it needs no escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set it in .env to the output of openssl rand -hex 32}

services:
  db:
    <<: *service
    image: postgres:17
    environment:
      POSTGRES_USER: solitaire
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set it in .env to the output of openssl rand -hex 32}
    shm_size: 256mb
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # By TCP: while the image sets itself up, it answers on its socket only.
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, solitaire]
      interval: 5s
      start_period: 1m

  migrate:
    <<: *site
    command: [solitaire, migrate, --no-input]
    restart: "no"
    depends_on:
      db: { condition: service_healthy }

  web:
    <<: *site
    command: [solitaire, serve, --host, 0.0.0.0, --no-scheduler]
    environment: &no-thinkers
      <<: *environment
      THINKERS: "0"
    depends_on:
      migrate: { condition: service_completed_successfully }
    ports:
      - ${LISTEN:-127.0.0.1:8000}:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - import urllib.request as r; r.build_opener(r.ProxyHandler({})).open("http://127.0.0.1:8000/health/")
      interval: 10s
      timeout: 8s
      start_period: 1m

  # For more of them: docker compose up -d --scale worker=2
  worker:
    <<: *site
    command: [solitaire, worker]
    depends_on:
      migrate: { condition: service_completed_successfully }

  scheduler:
    <<: *site
    command: [solitaire, scheduler]
    environment: *no-thinkers
    depends_on:
      migrate: { condition: service_completed_successfully }
    healthcheck:
      test: [CMD-SHELL, find /data/scheduler.beat -mmin -10 | grep -q .]
      interval: 10s
      start_period: 5m

volumes:
  data:
  database:
