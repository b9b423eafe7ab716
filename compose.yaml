services:
  senet:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set DISCORD_TOKEN in .env}
      # Paths and addresses are the container's. Only /data can be written, and lasts.
      DATABASE_URL: ${DATABASE_URL:-sqlite:///data/senet.db}
      SENET_HTTP_ADDR: ${SENET_HTTP_ADDR:-0.0.0.0:9100}
      SENET_BACKUPS: ${SENET_BACKUPS:-}
      SENET_TABLES: ${SENET_TABLES:-}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      # Without a value, each is passed on only if it is set.
      HTTPS_PROXY:
      NO_PROXY:
    volumes:
      - data:/data
      # For SENET_TABLES=tables:
      # - ./tables:/data/tables:ro
    # Not after a rejected token: see deploy/entrypoint.sh.
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
