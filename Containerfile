# Parlance with torch's CPU build, and the default recipe's models. docs/containers.md lists the arguments.
ARG BASE=docker.io/library/python:3.11-slim-bookworm
FROM ${BASE}

# pip and the model hub's client would trust only certifi's roots, and so no private CA of the base image's.
ARG CA_FILE=/etc/ssl/certs/ca-certificates.crt
ENV PATH=/opt/parlance/bin:${PATH} SSL_CERT_FILE=${CA_FILE} PIP_CERT=${CA_FILE}
# It has no default, which would override the base image's pip.conf.
ARG PIP_INDEX_URL
ARG TORCH_SOURCE="--index-url https://download.pytorch.org/whl/cpu"

# The libraries have a layer of their own, which a change to Parlance's code leaves as it is.
# Torch comes first, or pip would take PyPI's build and several gigabytes of CUDA with it.
COPY requirements.lock setup.cfg /usr/src/parlance/
RUN cd /usr/src/parlance \
 && python3 -m venv /opt/parlance \
 && pip install --no-cache-dir --no-deps ${TORCH_SOURCE} "$(grep '^torch==' requirements.lock)" \
 && python -c "import configparser; c = configparser.ConfigParser(); c.read('setup.cfg'); \
print(c['options']['install_requires'], *(c['options.extras_require'][e] for e in ('oidc', 'twilio')))" >requirements.txt \
 && pip install --no-cache-dir --constraint requirements.lock --requirement requirements.txt

COPY . /usr/src/parlance/
# Group 0 may write too, for platforms that run a container under a user of their own choosing.
RUN pip install --no-cache-dir --no-deps /usr/src/parlance \
 && rm -rf /usr/src/parlance \
 && useradd --uid 10001 --gid 0 --home-dir /var/lib/parlance --no-create-home parlance \
 && install -d -o parlance -g 0 -m 0770 /var/lib/parlance /var/cache/parlance

USER 10001:0
ENV HOME=/var/lib/parlance PARLANCE_HOME=/var/lib/parlance PARLANCE_CACHE=/var/cache/parlance
WORKDIR /var/lib/parlance

ARG HF_ENDPOINT=https://huggingface.co
ARG MODELS="--recipe default --general"
RUN HF_HOME=/tmp/hub HOME=/tmp/hub parlance models fetch ${MODELS} && rm -rf /tmp/hub

VOLUME /var/lib/parlance
EXPOSE 8000
ENTRYPOINT ["parlance"]
CMD ["serve", "--host", "0.0.0.0"]
