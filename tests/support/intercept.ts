import { HTTP_PATHS } from '#shared/contract/transport.ts';

const onCalls = (page, text, handle) =>
  page.route(`**/${HTTP_PATHS.call}`, (route) =>
    route.request().postData().includes(text) ? handle(route) : route.fallback(),
  );

/** Answers, in the core's place, the page's calls whose body has the text. */
export const answerCalls = (page, text, json) => onCalls(page, text, (route) => route.fulfill({ json }));

/** Lets the core answer such calls, and changes some fields of what it says. */
export const amendCalls = (page, text, changes) =>
  onCalls(page, text, async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, value: { ...json.value, ...changes } } });
  });

/** Keeps such calls waiting, and gives the function that lets them go on. */
export async function holdCalls(page, text) {
  const { promise: released, resolve: release } = Promise.withResolvers();
  await onCalls(page, text, (route) => released.then(() => route.fallback()));
  return release;
}

/** Lets the core answer such calls at once, and hands the page its answer late. */
export const delayAnswers = (page, text, milliseconds) =>
  onCalls(page, text, async (route) => {
    const response = await route.fetch();
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    await route.fulfill({ response });
  });
