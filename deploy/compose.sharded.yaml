# Two shards over PostgreSQL, each with a standby. See docs/scaling.md.
name: root-rivals

x-bot: &bot
  build: ..
  init: true
  restart: unless-stopped
  env_file: ../.env # What is set below overrules it.
  depends_on:
    database:
      condition: service_healthy
  healthcheck:
    test:
      - CMD
      - python
      - -c
      - import urllib.request; urllib.request.urlopen("http://127.0.0.1:9464/health")
    start_period: 1m

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?put it in .env}
  ROOT_RIVALS_DATABASE: postgresql://root_rivals@database/root_rivals
  # Kept out of the URL, where some of its characters would need escaping.
  PGPASSWORD: ${POSTGRES_PASSWORD:?choose one, and put it in .env}
  ROOT_RIVALS_HEALTH_PORT: "9464"

services:
  database:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: root_rivals
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose one, and put it in .env}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, root_rivals]
      interval: 5s

  # Of each pair, whichever starts first owns the shard.
  shard-0-a: &shard-0
    <<: *bot
    environment:
      <<: *settings
      ROOT_RIVALS_SHARDS: 0/2
  shard-0-b: *shard-0

  shard-1-a: &shard-1
    <<: *bot
    environment:
      <<: *settings
      ROOT_RIVALS_SHARDS: 1/2
  shard-1-b: *shard-1

volumes:
  database:
