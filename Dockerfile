# Untried: no Docker engine has built this image. docs/operator.md says how to run it.
FROM node:20-bookworm-slim AS build
WORKDIR /source
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm pack --pack-destination /tmp

FROM node:20-bookworm-slim
RUN --mount=from=build,source=/tmp,target=/packed \
  npm install --global /packed/shoken-*.tgz && npm cache clean --force \
  && install -d -o node -g node -m 700 /data
USER node
ENV SHOKEN_DATA=/data SHOKEN_HOST=0.0.0.0
VOLUME /data
EXPOSE 3000
ENTRYPOINT ["shoken"]
CMD ["serve"]
