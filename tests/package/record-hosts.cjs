// Loaded into every process and thread of an installed package. It writes down each host that is connected to or looked up,
// and lets only loopback through.
const { appendFileSync } = process.getBuiltinModule('node:fs');
const { Socket } = process.getBuiltinModule('node:net');
const dns = process.getBuiltinModule('node:dns');

/** @param {unknown} host */
function record(host) {
  appendFileSync(String(process.env.SHOKEN_TEST_HOSTS), `${String(host)}\n`);
  if (host !== '127.0.0.1') throw new Error('There is no network.');
}

dns.lookup = new Proxy(dns.lookup, {
  apply: (lookup, self, words) => (record(words[0]), Reflect.apply(lookup, self, words)),
});
Socket.prototype.connect = new Proxy(Socket.prototype.connect, {
  apply(connect, self, words) {
    const [target, host] = words.flat();
    record(target.host ?? target.path ?? host);
    return Reflect.apply(connect, self, words);
  },
});
