import { realpathSync, statfsSync } from 'node:fs';

/** Linux's numbers for the file systems that other computers, or a virtual machine's host, may share. */
const SHARED_FILE_SYSTEMS = Object.values({
  nfs: 0x6969,
  smb: 0x517b,
  smb2: 0xfe534d42,
  cifs: 0xff534d42,
  afs: 0x5346414f,
  kafs: 0x6b414653,
  ceph: 0x00c36400,
  lustre: 0x0bd00bd0,
  gpfs: 0x47504653,
  beegfs: 0x19830326,
  gfs2: 0x01161970,
  ocfs2: 0x7461636f,
  plan9: 0x01021997,
  virtualBox: 0x786f4256,
  fuse: 0x65735546,
});

/** A wrong yes costs only speed, so what may be either, such as FUSE, counts as one. */
export function mayBeOnNetwork(folder: string, system = process.platform): boolean {
  if (system === 'win32') return /^\\\\(?![?.]\\[a-z]:)/i.test(finalPathOf(folder));
  const { type } = statfsSync(folder, { bigint: true });
  // macOS numbers its file systems as it loads them, so only the system disk's kind is known to be local.
  if (system === 'darwin') return type !== statfsSync('/', { bigint: true }).type;
  return SHARED_FILE_SYSTEMS.includes(Number(BigInt.asUintN(32, type)));
}

/** Turns a mapped drive's letter into `\\server\share`. Some RAM disks cannot answer. */
function finalPathOf(folder: string): string {
  try {
    return realpathSync.native(folder);
  } catch {
    return folder;
  }
}
