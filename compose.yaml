# `docker compose up --detach --wait`. Settings go into .env; see docs/docker.md.

name: bande

services:
  hall:
    build: .
    restart: unless-stopped
    env_file:
      - path: .env
        required: false
    environment:
      PORT: ${PORT:-8000}
      BANDE_MACE_PORT: ${BANDE_MACE_PORT:-8001}
    ports:
      - ${LISTEN:-127.0.0.1}:${PORT:-8000}:${PORT:-8000}
      # The same number on both sides: browsers are sent to the port that the duel has inside.
      - ${LISTEN:-127.0.0.1}:${BANDE_MACE_PORT:-8001}:${BANDE_MACE_PORT:-8001}
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true

volumes:
  data:
