// Preloaded into `seiche serve --demo`. While the file SEICHE_UNPLUGGED exists, the demo's portal drops every
// connection. While the file says `expired`, it refuses the user as it does once a session has ended.
const { existsSync, readFileSync } = require('node:fs');
const { Server } = require('node:http');

const { emit } = Server.prototype;
Server.prototype.emit = function (name, ...rest) {
  const [request, response] = rest;
  const file = process.env.SEICHE_UNPLUGGED;
  const isForPortal = name === 'request' && /^\/(api\/v1|identity)/.test(request.url);
  if (!isForPortal || !existsSync(file)) return emit.call(this, name, ...rest);
  if (readFileSync(file, 'utf8') !== 'expired') return request.socket.destroy();
  if (request.url.startsWith('/identity'))
    return response.writeHead(400).end('{"__type":"NotAuthorizedException","message":"Expired"}');
  return request.headers.authorization ? response.writeHead(401).end('{}') : emit.call(this, name, ...rest);
};
