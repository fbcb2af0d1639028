// Preloaded into a server's processes and threads: notes the host of every connection that they open.
const { appendFileSync } = require('node:fs');
const { Socket } = require('node:net');
const { join } = require('node:path');

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...given) {
  const [first, second] = given.flat();
  appendFileSync(join(process.env.SHOKEN_DATA, 'connections'), `${first.host ?? first.path ?? second}\n`);
  return connect.apply(this, given);
};
