# docker build --tag rtac . && docker run --env RTAC_API_KEY --publish 127.0.0.1:8000:8000 rtac
FROM python:3.11-slim

ENV PIP_NO_CACHE_DIR=1 PIP_CONSTRAINT=/src/constraints.txt
WORKDIR /src

# PyPI's torch would bring several gigabytes of CUDA libraries.
COPY constraints.txt ./
RUN pip install --index-url https://download.pytorch.org/whl/cpu torch

COPY pyproject.toml README.md LICENSE ./
COPY configs configs
COPY datasets datasets
COPY rtac rtac
RUN pip install ".[serve]" && useradd --create-home --uid 1000 rtac

# The base model, its converted copy and the saved examples all go under this folder.
USER 1000
WORKDIR /home/rtac
VOLUME /home/rtac

EXPOSE 8000
HEALTHCHECK --start-period=10m \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/health')"]
ENTRYPOINT ["rtac", "serve", "--host", "0.0.0.0"]
