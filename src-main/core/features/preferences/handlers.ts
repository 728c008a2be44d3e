import type { CallInput, HandlersOf } from '#shared/contract/contract.ts';
import type { Changes, UnitChoices } from '#shared/domain/account.ts';
import { SeicheError } from '#shared/domain/errors.ts';
import type { Accounts } from '#core/features/account/accounts.ts';
import type { Storage } from '#core/store/storage.ts';
import { listParameters } from './list-parameters.ts';
import type { PreferenceKeeper } from './preference-keeper.ts';

export interface PreferenceContext {
  accounts: Accounts;
  preferences: PreferenceKeeper;
  storage: Storage;
}

export function preferenceHandlers({
  accounts,
  preferences,
  storage,
}: PreferenceContext): HandlersOf<'preferences'> {
  const list = (): ReturnType<typeof listParameters> =>
    listParameters(storage.catalogReader.configurations());
  return {
    'preferences.get': () => preferences.read(),
    'preferences.update': async ({ units, temperature, ...display }) => {
      preferences.setDisplay(display);
      if (units !== undefined || temperature !== undefined)
        await preferences.edit(await accounts.current(), () => ({ units, temperature }));
    },
    'preferences.parameters': list,
    'preferences.updateParameter': async (change) => {
      const { name, unit } = change;
      if (unit && !list().some((each) => each.name === name && each.offered.some(({ id }) => id === unit)))
        throw new SeicheError('invalid-input', `"${name}" cannot be shown in "${unit}".`);
      await preferences.edit(await accounts.require(), (choices) => changeParameter(choices, change));
    },
  };
}

function changeParameter(
  { parameterUnits, pinned }: UnitChoices,
  { name, unit, isPinned }: CallInput<'preferences.updateParameter'>,
): Changes<UnitChoices> {
  const otherUnits = Object.fromEntries(Object.entries(parameterUnits).filter(([key]) => key !== name));
  const otherPins = pinned.filter((each) => each !== name);
  return {
    ...(unit !== undefined && {
      parameterUnits: unit === null ? otherUnits : { ...otherUnits, [name]: unit },
    }),
    ...(isPinned !== undefined && { pinned: isPinned ? [...otherPins, name] : otherPins }),
  };
}
