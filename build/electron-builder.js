/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'app.plumb.editor',
  directories: { app: 'dist/app', output: 'dist', buildResources: 'build' },
  icon: 'build/icon.png',
  extraResources: [{ from: 'examples', to: 'examples', filter: '*.plumb' }],
  electronLanguages: ['en-US', 'en', 'zh-CN', 'zh_CN'],
  // The app is bundled and has no node_modules. False tells the builder not to look for them.
  beforeBuild: async () => false,
  publish: null,

  fileAssociations: [{ ext: 'plumb', name: 'Plumb scene', mimeType: 'application/x-plumb', role: 'Editor' }],

  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    // Changing fuses breaks the signature without which Apple silicon runs nothing.
    resetAdHocDarwinSignature: true,
  },

  // Not `plumb`, which is the command line.
  linux: { target: 'AppImage', executableName: 'plumb-editor', category: 'Education', syncDesktopName: true },
  // Left out, this is --no-sandbox.
  appImage: { executableArgs: [] },
  win: { target: 'nsis' },
  // Windows registers file types only for an installation that serves every user.
  nsis: { oneClick: false, perMachine: true, allowToChangeInstallationDirectory: true },
  mac: { target: 'dmg', category: 'public.app-category.education' },
};
