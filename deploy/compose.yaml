# The bot, and one volume for its games and its token. See docs/hosting.md.
name: root-rivals

services:
  bot:
    build: ..
    init: true
    restart: unless-stopped
    # If the clone has a .env, it overrules the one that `setup` writes in the volume.
    env_file:
      - path: ../.env
        required: false
    volumes:
      - data:/data

volumes:
  data:
    name: root-rivals
