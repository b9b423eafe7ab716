services:
  senet:
    build: .
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?set DISCORD_TOKEN in .env}
    volumes:
      - data:/data
    # Not after a rejected token: see deploy/entrypoint.sh.
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

volumes:
  data:
