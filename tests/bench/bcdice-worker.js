// Loading bcdice alters the built-in prototypes, which slows all other code several times over. So it runs apart.
const { parentPort } = require('node:worker_threads');
const { DynamicLoader } = require('bcdice');

parentPort.on('message', async ({ system, command, count }) => {
  const bcdice = await new DynamicLoader().dynamicLoad(system);
  let text;
  for (let rolled = 0; rolled < count; rolled++) text = bcdice.eval(command).text;
  parentPort.postMessage(text);
});
