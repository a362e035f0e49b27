# `docker compose up --detach --wait`. Settings go into .env; see docs/operators/installing.md.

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
      # A name of its own, since BANDE_MACE_PORT may be "off", and a port mapping may not.
      MACE_PORT: ${MACE_PORT:-8001}
      BANDE_MACE_PORT: ${BANDE_MACE_PORT:-${MACE_PORT:-8001}}
    command:
      - sh
      - -c
      - |
        case $$BANDE_MACE_PORT in *[0-9]*) [ "$$BANDE_MACE_PORT" = "$$MACE_PORT" ] ;; esac && exec bande serve --host 0.0.0.0
        echo "Error: port $$BANDE_MACE_PORT is not published; in .env, write MACE_PORT for BANDE_MACE_PORT" >&2
        exit 1
    ports:
      - ${LISTEN:-127.0.0.1}:${PORT:-8000}:${PORT:-8000}
      # The same number on both sides: browsers are sent to the port that the duel has inside.
      - ${LISTEN:-127.0.0.1}:${MACE_PORT:-8001}:${MACE_PORT:-8001}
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
