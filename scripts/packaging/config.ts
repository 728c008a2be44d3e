// electron-builder's configuration. Paths are from the project's root.
import type { Configuration } from 'electron-builder';
import { LINK_SCHEME } from '#shared/domain/links.ts';
import { APP_ID } from '#main/launch/settings.ts';

const HERE = 'scripts/packaging';
const POSIX_SHIM = { from: `${HERE}/seiche`, to: 'bin/seiche' };

/** Everything is bundled but better-sqlite3, of which one system needs only the script and its own binary. */
function filesFor(system: NodeJS.Platform): string[] {
  return [
    'out',
    'LICENSE',
    '!node_modules/node-addon-api',
    '!node_modules/better-sqlite3/{deps,src}',
    `!node_modules/better-sqlite3/prebuilds/!(${system}-\${arch}).node`,
  ];
}

/** A GitHub repository's releases, or a folder on a web server. */
function feedAt(address: string): Configuration['publish'] {
  const url = URL.parse(address);
  const isSecure = url?.protocol === 'https:' || (url?.protocol === 'http:' && url.hostname === '127.0.0.1');
  if (!url || !isSecure || url.username || url.password)
    throw new Error('SEICHE_UPDATE_FEED must be an https:// address with no password.');
  const [, owner, repo] = /^https:\/\/github\.com\/([^/]+)\/([^/]+?)(?:\.git)?\/?$/.exec(url.href) ?? [];
  if (owner && repo) return { provider: 'github', owner, repo };
  // Few servers answer a request for several ranges.
  return { provider: 'generic', url: url.href, useMultipleRangeRequest: false };
}

export function configFor(env: NodeJS.ProcessEnv): Configuration {
  const feed = env.SEICHE_UPDATE_FEED?.trim();
  const electronDist = env.ELECTRON_OVERRIDE_DIST_PATH;
  return {
    appId: APP_ID,
    directories: { buildResources: HERE },
    icon: 'resources/icons/seiche.png',
    electronDist,
    // No `electronLanguages`: with its own missing, a system's language reads as en-US, which means imperial units.
    // Null, or electron-builder would guess a feed from the git remote.
    publish: feed ? feedAt(feed) : null,
    // A deb must name a home page. Without this, it is the git remote's.
    extraMetadata: feed ? { homepage: feed } : {},
    npmRebuild: false,
    asarUnpack: ['**/*.node'],
    extraResources: [
      { from: 'resources/basemap', to: 'basemap', filter: ['README.md', 'licenses/*'] },
      { from: 'resources/labels', to: 'labels' },
    ],
    protocols: { name: 'Seiche link', schemes: [LINK_SCHEME] },
    electronFuses: {
      // The `seiche` shim needs it.
      runAsNode: true,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      // Another Electron than the lock file's may be too old to have this one.
      ...(electronDist === undefined && { grantFileProtocolExtraPrivileges: false }),
      onlyLoadAppFromAsar: true,
      enableEmbeddedAsarIntegrityValidation: true,
      // Seiche keeps no cookies, and this would have even a kiosk open the keyring.
      enableCookieEncryption: false,
      // Flipping breaks Electron's own signature, and Apple silicon runs nothing unsigned.
      resetAdHocDarwinSignature: true,
    },

    win: {
      target: 'nsis',
      files: filesFor('win32'),
      extraResources: [{ from: `${HERE}/seiche.cmd`, to: 'bin/seiche.cmd' }],
    },
    nsis: {
      // For one user, so that an update needs no administrator.
      oneClick: true,
      perMachine: false,
      include: `${HERE}/installer.nsh`,
      artifactName: '${productName}-Setup-${version}.${ext}',
    },

    mac: {
      // Updates come from the zip.
      target: [
        { target: 'dmg', arch: ['arm64', 'x64'] },
        { target: 'zip', arch: ['arm64', 'x64'] },
      ],
      files: filesFor('darwin'),
      extraResources: [POSIX_SHIM],
      icon: 'resources/icons/seiche-mac.png',
      category: 'public.app-category.weather',
      artifactName: '${productName}-${version}-${arch}.${ext}',
    },

    linux: {
      target: ['AppImage', 'deb'],
      files: filesFor('linux'),
      extraResources: [POSIX_SHIM],
      // The deb links this name into /usr/bin, where `seiche` is to be the shim.
      executableName: 'seiche-desktop',
      syncDesktopName: true,
      category: 'Science',
      synopsis: 'Great Lakes observations',
      maintainer: 'The Seiche contributors',
    },
    // With no version in its name, an update keeps the path that shortcuts and supervisors know.
    appImage: { artifactName: '${productName}-${arch}.${ext}' },
    // The default runtime needs FUSE 2, and always turns Chromium's sandbox off in its desktop entry.
    toolsets: { appimage: '1.0.3' },
    deb: {
      // `depends` would replace Electron's own list, so what better-sqlite3's binary needs is added here.
      fpm: [
        '--depends=libc6 (>= 2.34)',
        '--depends=libstdc++6 (>= 11)',
        `${HERE}/seiche-deb=/usr/bin/seiche`,
      ],
    },
  };
}

export default (): Configuration => configFor(process.env);
