// Preloaded into `seiche serve --demo`. It moves the clock by SEICHE_SHIFT milliseconds, and the demo refuses
// every path that matches the pattern in the file SEICHE_FAILING.
const { existsSync, readFileSync } = require('node:fs');
const { Server } = require('node:http');

const realNow = Date.now;
Date.now = () => realNow() + Number(process.env.SEICHE_SHIFT);

const { emit } = Server.prototype;
Server.prototype.emit = function (name, ...rest) {
  const [request, response] = rest;
  const file = process.env.SEICHE_FAILING;
  const isFailing =
    name === 'request' && existsSync(file) && new RegExp(readFileSync(file, 'utf8')).test(request.url);
  return isFailing ? response.writeHead(400).end('{}') : emit.call(this, name, ...rest);
};
