FROM python:3.13-slim AS build
COPY . /source
RUN python -m venv /app \
 && /app/bin/pip install --no-cache-dir --requirement /source/requirements-cluster.lock \
 && /app/bin/pip install --no-cache-dir --no-deps /source

FROM python:3.13-slim
# A new volume takes its owner from the folder that it is mounted on, and would otherwise be root's.
RUN useradd --create-home --uid 10001 gamenight \
 && install --directory --owner gamenight --group gamenight /data
COPY --from=build /app /app
USER gamenight
ENV PATH=/app/bin:$PATH GAMENIGHT_HOST=0.0.0.0 PYTHONUNBUFFERED=1
EXPOSE 8000
ENTRYPOINT ["gamenight"]
CMD ["serve"]
