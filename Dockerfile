# The hall with Mace Duel and every SQL driver; see docs/operators/installing.md.

FROM node:22-slim AS client
WORKDIR /source/game/mace/client
COPY game/mace/client/package.json game/mace/client/package-lock.json ./
RUN npm ci --include=dev --ignore-scripts --no-audit --no-fund
COPY game/mace/rules/arena.json ../rules/
COPY game/mace/client ./
RUN npm run build

# Not slim: a package that has no wheel for the processor has to be compiled.
FROM python:3.11-bookworm AS install
WORKDIR /source
# The dependencies first, so that their layer outlives a change to the source.
COPY requirements.txt ./
RUN python -m venv /opt/bande && /opt/bande/bin/pip install --no-cache-dir --requirement requirements.txt
COPY README.md app.py hatch_build.py pyproject.toml ./
COPY admin admin
COPY game game
COPY templates templates
COPY static static
COPY --from=client /source/static/mace/build static/mace/build
RUN /opt/bande/bin/pip install --no-cache-dir '.[mysql,postgres,sqlite]'

FROM python:3.11-slim-bookworm
RUN useradd --uid 10001 --user-group --home-dir /data bande && install -d -o bande -g bande -m 700 /data
COPY --from=install /opt/bande /opt/bande
ENV PATH=/opt/bande/bin:$PATH
# One level down in the volume, since a backup may not lie in the data folder.
ENV BANDE_DATA=/data/hall
ENV PORT=8000 BANDE_MACE_PORT=8001
# The container's own address is of no use to anyone outside it.
ENV BANDE_ADDRESS=off
# By number, so that an orchestrator can tell that it is not root.
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000 8001
HEALTHCHECK --interval=30s --timeout=15s --start-period=30s CMD ["bande", "health"]
CMD ["bande", "serve", "--host", "0.0.0.0"]
