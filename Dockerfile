FROM python:3.11-slim AS build

RUN python -m venv /opt/solitaire
COPY requirements/run.txt /tmp/
RUN /opt/solitaire/bin/pip install --no-cache-dir --require-hashes -r /tmp/run.txt
COPY . /src
RUN /opt/solitaire/bin/pip install --no-cache-dir --no-deps /src


FROM python:3.11-slim

COPY --from=build /opt/solitaire /opt/solitaire
RUN useradd --uid 10001 --create-home solitaire \
    && install -d -o solitaire -m 700 /data /var/cache/solitaire
ENV PATH=/opt/solitaire/bin:$PATH \
    DATA_DIR=/data \
    NUMBA_CACHE_DIR=/var/cache/solitaire \
    PYTHONUNBUFFERED=1
USER 10001
WORKDIR /data
# Compile the solver and the coach now. Numba does it again at the start if the processor differs.
RUN python -c "from games import coach; coach.warm()"

EXPOSE 8000
CMD ["solitaire", "serve", "--host", "0.0.0.0"]
