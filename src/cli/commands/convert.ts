import path from 'node:path';
import { type Command, Option } from 'commander';
import { linkedPictures } from '../../../main/files/pictures';
import { exportBox2d } from '../../formats/box2d/write';
import type { PictureFile } from '../../formats/box2d/write-images';
import { loadSvgReader, recogniseFile } from '../../formats/open';
import { PAGE_LANGUAGES, type PageSettings } from '../../formats/page';
import { DEFAULT_SVG_OPTIONS, SVG_MODES, type SvgOptions } from '../../formats/svg-import/options';
import type { Finding } from '../../scene/checks';
import { serializeScene } from '../../scene/file';
import type { Scene } from '../../scene/scene';
import { blamingFile, systemFailure, tell, UsageError } from '../errors';
import { chosenLevel, readBytes, settleFindings } from '../input';
import { levelOption, parsePositive } from '../options';
import { refuseSameFile } from '../overwriting';
import { writePage, writeSvg } from '../pictures';

interface Written {
  text: string;
  report?: Finding[];
  files?: PictureFile[];
}

/** `title` is the name of the file that was read, without its extension. */
type Writer = (scene: Scene, title: string, language: PageSettings['language']) => Written | Promise<Written>;

const WRITERS = new Map<string, Writer>([
  ['.plumb', (scene) => ({ text: serializeScene(scene) })],
  ['.json', (scene) => exportBox2d(scene)],
  ['.svg', writeSvg],
  ['.html', writePage],
]);

const EXTENSIONS = [...WRITERS.keys()].join(', ');

async function convert(
  input: string,
  output: string,
  options: { as: SvgOptions['mode']; scale: number; language: PageSettings['language']; level?: string },
  command: Command,
): Promise<void> {
  const extension = path.extname(output).toLowerCase();
  const write = WRITERS.get(extension);
  if (!write) throw new UsageError(`Cannot tell what to write: the name ${output} must end in one of ${EXTENSIONS}.`);
  const bytes = await readBytes(input);
  const pictures = input === '-' ? [] : await linkedPictures(input, bytes);
  const file = blamingFile(input, () => recogniseFile(bytes, pictures));
  const read = file.format === 'svg' ? await loadSvgReader(file) : file.read;
  const { scene, format, report } = blamingFile(input, () => read({ mode: options.as, scale: options.scale }));
  if (format !== 'plumb' || extension !== '.plumb') await refuseSameFile(input, output, bytes);
  for (const name of format === 'svg' ? [] : ['as', 'scale']) {
    if (command.getOptionValueSource(name) === 'cli')
      tell(`${input}: warning: --${name} applies only to reading an SVG, and was ignored.`);
  }
  if (format === 'plumb') settleFindings(input, report);
  else for (const { text } of report) tell(`${input}: ${text}`);

  const chosen = chosenLevel(scene, options.level);
  // A level that is chosen is written alone, even to a file that could hold them all.
  const exported = options.level === undefined ? scene : { ...chosen, levels: undefined };
  const written = await blamingFile(input, () => write(exported, path.parse(input).name, options.language));
  // Its library catches signals as it loads, and a command that is busy would then not stop for Ctrl+C.
  const { writeAtomically } = await import('../../../main/files/atomic');
  const { writePictures } = await import('../../../main/files/write-pictures');
  await writePictures(output, written.files ?? [])
    .then(() => writeAtomically(output, written.text))
    .catch((error) => {
      throw systemFailure('write', output, error);
    });
  for (const { text } of written.report ?? []) tell(`${output}: ${text}`);
}

export function addConvert(program: Command): void {
  program
    .command('convert')
    .description('import or export a scene')
    .argument('<in>', 'a Plumb, R.U.B.E., Algodoo or SVG file, recognised by its content')
    .argument('<out>', `the file to write, ending in one of ${EXTENSIONS}`)
    .addOption(
      new Option('--as <what>', 'what the shapes of an SVG become')
        .choices(SVG_MODES)
        .default(DEFAULT_SVG_OPTIONS.mode),
    )
    .option('--scale <pixels>', 'the pixels of an SVG that make a metre', parsePositive, DEFAULT_SVG_OPTIONS.scale)
    .addOption(
      new Option('--language <code>', 'the language of a web page’s controls')
        .choices(Object.keys(PAGE_LANGUAGES))
        .default('en'),
    )
    .addOption(levelOption())
    .action(convert);
}
