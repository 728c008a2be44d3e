import { createHash } from 'node:crypto';
import { MINUTE } from '#shared/time/time.ts';
import { json, type DemoRequest, type DemoService, type Reply } from '../reply.ts';
import { COLLECTION, type DemoDataset } from './collection.ts';
import { bytesOf, sendFile } from './files.ts';
import { answerItem, answerSearch } from './geoportal.ts';

const ITEM_PATH = /^\/geoportal\/rest\/metadata\/item\/([^/]+)$/;
const DATASET_PATH = /^\/api\/v1\/datasets\/(\d+)(\/files)?$/;
const SIGNED_PATH = /^\/dataset-files\/(\d+)\/(\d+)$/;
const ARCHIVE_PAGE_PATH = /^\/erddap\/tabledap\/(\w+)\.html$/;
const SIGNATURE_LIFETIME = 15 * MINUTE;

/** The catalog, the API's lists of files, and the store that holds some of the files. */
export function datasetService(): DemoService {
  return (request) => {
    const { pathname, origin } = request.url;
    if (pathname === '/geoportal/opensearch') return answerSearch(request.url);
    const [, id] = ITEM_PATH.exec(pathname) ?? [];
    if (id) return answerItem(id, origin);
    const [, portalId, wantsFile] = DATASET_PATH.exec(pathname) ?? [];
    if (portalId) {
      const dataset = numbered(portalId);
      if (!dataset) return json({ message: 'Dataset not found' }, 404);
      return wantsFile ? answerFile(dataset, request) : listFiles(dataset);
    }
    const [, owner, index] = SIGNED_PATH.exec(pathname) ?? [];
    if (owner) return answerSigned(numbered(owner), Number(index), request);
    const [, archiveId] = ARCHIVE_PAGE_PATH.exec(pathname) ?? [];
    return archiveId ? archivePage(archiveId) : undefined;
  };
}

function numbered(portalId: string): DemoDataset | undefined {
  return COLLECTION.find((dataset) => dataset.portalId === Number(portalId));
}

function listFiles({ portalId, files }: DemoDataset): Reply {
  return json({
    dataset_id: portalId,
    files: files.map((file) => ({ filename: file.name, size_bytes: bytesOf(file).length })),
  });
}

function answerFile({ portalId, files, delivery }: DemoDataset, request: DemoRequest): Reply {
  const index = files.findIndex(({ name }) => name === request.url.searchParams.get('filename'));
  const file = files[index];
  if (!file) return json({ message: 'File not found' }, 404);
  if (delivery !== 'signed') return sendFile(file, request, delivery === 'ranges');
  const path = `/dataset-files/${String(portalId)}/${index}`;
  const expires = request.now + SIGNATURE_LIFETIME;
  const location = `${request.url.origin}${path}?expires=${expires}&signature=${sign(path, expires)}`;
  return { status: 302, type: 'text/plain', body: '', headers: { location } };
}

/** Like S3, it refuses a request that has both a signature and a token. */
function answerSigned(dataset: DemoDataset | undefined, index: number, request: DemoRequest): Reply {
  const { url, headers, now } = request;
  const refuse = (status: number, code: string): Reply => ({
    status,
    type: 'application/xml',
    body: `<Error><Code>${code}</Code></Error>`,
  });
  if (headers.authorization) return refuse(400, 'InvalidArgument');
  const expires = Number(url.searchParams.get('expires'));
  const file = dataset?.files[index];
  const isSigned = expires > now && url.searchParams.get('signature') === sign(url.pathname, expires);
  return file && isSigned ? sendFile(file, request, true) : refuse(403, 'AccessDenied');
}

function sign(path: string, expires: number): string {
  return createHash('sha256').update(`${path} ${expires}`).digest('hex');
}

/** Where a link to ERDDAP leads in the demo. */
function archivePage(archiveId: string): Reply {
  const body = `<!doctype html><html lang="en"><title>${archiveId} (simulated)</title><h1>${archiveId}</h1>
<p>This stands in for ERDDAP's page in Seiche's demo. <a href="../info/${archiveId}/index.json">Its variables</a> are simulated.</p>`;
  return { status: 200, type: 'text/html; charset=utf-8', body };
}
