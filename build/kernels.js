// npm run kernels
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { projectRoot, script, SetupError } from './setup/commands.js';

const physics = path.join(projectRoot, 'src', 'physics');
const assembly = path.join(physics, 'kernels', 'assembly');
const output = path.join(physics, 'kernels', 'binary.generated.ts');
const inputs = [
  ...readdirSync(assembly).map((file) => path.join(assembly, file)),
  path.join(physics, 'tuning.ts'),
  path.join(physics, 'kernels', 'layout.ts'),
  path.join(physics, 'contacts', 'softness.ts'),
  path.join(physics, 'particles', 'layout.ts'),
  fileURLToPath(import.meta.url),
];

async function compile() {
  const { default: asc } = await import('assemblyscript/asc');
  const options = ['--baseDir', assembly, '--outFile', 'kernels.wasm', '-O3', '--enable', 'simd'];
  // The kernels have no objects and no data of their own, so all of the memory is the caller's.
  const bare = ['--runtime', 'stub', '--importMemory', '--noAssert', '--use', 'abort='];
  let binary;
  const { error, stderr } = await asc.main(['index.ts', ...options, ...bare], {
    writeFile: (_, contents) => (binary = contents),
  });
  if (error) throw new SetupError(`The kernels did not compile.\n${stderr}`);
  return binary;
}

await script(async () => {
  const hash = inputs.reduce((sum, file) => sum.update(readFileSync(file)), createHash('sha256')).digest('hex');
  const header = `// Compiled by npm run kernels, from sources with the hash ${hash}.\n`;
  if (existsSync(output) && readFileSync(output, 'utf8').startsWith(header)) return;
  writeFileSync(output, `${header}export const BINARY: readonly number[] = [${(await compile()).join(',')}];\n`);
});
