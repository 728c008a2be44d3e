// Starts the app, or its core process, with the clock moved on. The product has no switch for that.
const shift = Number(process.env.DAYS_LATER) * 86_400_000;
const realNow = Date.now;
Date.now = () => realNow() + shift;

if (process.type === 'utility') {
  require(process.argv.at(-1));
} else {
  const { utilityProcess } = require('electron');
  const { fork } = utilityProcess;
  utilityProcess.fork = (script, _args, options) => fork(__filename, [script], options);
  require('../../out/main/shell.cjs');
}
