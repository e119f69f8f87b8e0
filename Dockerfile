FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/root-rivals \
    && /opt/root-rivals/bin/pip install --no-cache-dir -c constraints.txt '.[postgres]'

FROM python:3.13-slim
RUN useradd --uid 10001 --user-group root-rivals \
    && install -d -o root-rivals -g root-rivals -m 700 /data
COPY --from=build /opt/root-rivals /opt/root-rivals
ENV PATH=/opt/root-rivals/bin:$PATH \
    ROOT_RIVALS_DATABASE=/data/root-rivals.db
USER root-rivals
WORKDIR /data
VOLUME /data
ENTRYPOINT ["root-rivals"]
CMD ["run"]
