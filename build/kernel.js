// npm run kernel: compiles the solver from AssemblyScript, and lists where it expects the tables' columns and records' fields.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { projectRoot, script, SetupError } from './setup/commands.js';

const physics = path.join(projectRoot, 'src', 'physics');
const assembly = path.join(physics, 'kernel', 'assembly');
const binaryFile = path.join(physics, 'kernel', 'binary.generated.ts');
const layoutFile = path.join(physics, 'kernel', 'layout.generated.ts');
/** What is added to each byte of the kernel to make it a character. */
const OFFSET = 40;
const inputs = [
  ...readdirSync(assembly, { recursive: true })
    .filter((file) => file.endsWith('.ts'))
    .sort()
    .map((file) => path.join(assembly, file)),
  path.join(physics, 'tuning.ts'),
  path.join(physics, 'contacts', 'tuning.ts'),
  path.join(physics, 'particles', 'tuning.ts'),
  path.join(physics, 'soft', 'tuning.ts'),
  path.join(physics, 'codes.ts'),
  fileURLToPath(import.meta.url),
];

/** For each class of a file, by name: its fields in the order of their declaration. */
function classesIn(program, file) {
  const { members } = program.filesByName.get(file);
  const fieldsOf = (type) =>
    [...type.members.values()]
      .filter((member) => member.isField)
      .map(({ instance: { name, memoryOffset, type: held } }) => ({ name, offset: memoryOffset, type: String(held) }));
  return Object.fromEntries(
    [...members.values()]
      .filter((member) => member.file.members === members)
      .flatMap(({ instances }) => [...(instances?.values() ?? [])])
      .filter((type) => type.nextMemoryOffset > 0)
      .map((type) => [type.name, { size: type.nextMemoryOffset, fields: fieldsOf(type) }]),
  );
}

function describeLayout(program) {
  const records = classesIn(program, 'records');
  const offsets = ({ size, fields }, type, bytes) => ({
    ...Object.fromEntries(
      fields.filter((field) => field.type === type).map(({ name, offset }) => [name, offset / bytes]),
    ),
    WIDTH: size / bytes,
  });
  const columns = ({ fields }) => fields.slice(1).map(({ name, type }) => [name, type.match(/<(\w+)>/)[1]]);
  const tables = Object.entries(classesIn(program, 'tables')).map(([name, table]) => [
    name.toLowerCase(),
    columns(table),
  ]);
  const constants = {
    EXCHANGE: offsets(records.Exchange, 'f64', 8),
    BLOW: offsets(records.Blow, 'f64', 8),
    CONTACT: offsets(records.Contact, 'f64', 8),
    KEY: offsets(records.ContactKey, 'i32', 4),
    COLUMNS: Object.fromEntries(tables),
  };
  return Object.entries(constants)
    .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)} as const;\n`)
    .join('');
}

/** V8 inlines little WebAssembly by itself, and AssemblyScript's limits are meant for small downloads. */
async function inlined(binary) {
  const { default: binaryen } = await import('assemblyscript/binaryen');
  const module = binaryen.readBinary(binary);
  module.setFeatures(
    binaryen.Features.SIMD128 |
      binaryen.Features.BulkMemory |
      binaryen.Features.BulkMemoryOpt |
      binaryen.Features.SignExt |
      binaryen.Features.MutableGlobals |
      binaryen.Features.NontrappingFPToInt,
  );
  binaryen.setOptimizeLevel(3);
  binaryen.setShrinkLevel(0);
  binaryen.setDebugInfo(true);
  binaryen.setAlwaysInlineMaxSize(100);
  binaryen.setOneCallerInlineMaxSize(600);
  module.optimize();
  return module.emitBinary();
}

async function compile() {
  const { default: asc } = await import('assemblyscript/asc');
  const options = ['--baseDir', assembly, '--outFile', 'kernel.wasm', '-O3', '--enable', 'simd'];
  // The minimal runtime is an allocator. The names of the functions let a profiler say where the time goes.
  const bare = ['--runtime', 'minimal', '--noAssert', '--use', 'abort=', '--debug', '--disableWarning', '112'];
  let binary;
  let program;
  const { error, stderr } = await asc.main(['index.ts', ...options, ...bare], {
    writeFile: (_, contents) => (binary = contents),
    transforms: [{ afterInitialize: (initialised) => (program = initialised) }],
  });
  if (error) throw new SetupError(`The kernel did not compile.\n${stderr}`);
  return { binary: await inlined(binary), layout: describeLayout(program) };
}

await script(async () => {
  const hash = inputs.reduce((sum, file) => sum.update(readFileSync(file)), createHash('sha256')).digest('hex');
  const header = `// Made by npm run kernel, from sources with the hash ${hash}.\n`;
  if ([binaryFile, layoutFile].every((file) => existsSync(file) && readFileSync(file, 'utf8').startsWith(header)))
    return;
  const { binary, layout } = await compile();
  writeFileSync(layoutFile, header + layout);
  // Base64 would hide its repeats from an exported page's gzip. The offset spares the commonest bytes an escape.
  const text = Array.from(binary, (byte) => String.fromCharCode(byte + OFFSET)).join('');
  const constants = `export const OFFSET = ${OFFSET};\nexport const BINARY: string = ${JSON.stringify(text)};\n`;
  writeFileSync(binaryFile, header + constants);
});
