import { z } from 'zod';
import {
  accountStateSchema,
  alertEventSchema,
  alertSchema,
  announcementSchema,
  favoriteSchema,
  nameSchema,
  newAlertSchema,
  notificationSettingsSchema,
} from '../../domain/account.ts';
import { deliverySchema, identityInputs as flows, registrationSchema, sessionSchema } from '../../domain/identity.ts';
import { platformKeySchema } from '../../domain/platform-key.ts';

const nothing = z.undefined();
const done = z.void();
const platformKey = platformKeySchema;
const byId = z.object({ id: z.int() });

/** With no account, lists are empty and a change to them fails with `signed-out`. */
export const accountCalls = {
  'account.get': { input: nothing, output: accountStateSchema },
  'account.continueLocally': { input: nothing, output: done },
  /** Back to anonymous. All that the local profile holds is there again on return. */
  'account.leaveLocal': { input: nothing, output: done },
  /** Before a sign-in. It settles a new portal account's units, where none have been chosen. */
  'account.setLanguage': { input: z.object({ language: z.string().max(100) }), output: done },
  /** Null but for a portal account whose profile has been read. */
  'account.notifications': { input: nothing, output: notificationSettingsSchema.nullable() },
  'account.saveNotifications': { input: notificationSettingsSchema.partial(), output: done },
  /** How much of the local profile the portal account lacks. Null when nothing, or once the user has answered. */
  'account.copyOffer': {
    input: nothing,
    output: z.object({ favorites: z.int(), alerts: z.int() }).nullable(),
  },
  /** After a failure, the offer stands for what is left. */
  'account.copy': { input: nothing, output: done },
  'account.declineCopy': { input: nothing, output: done },

  'identity.signUp': { input: flows.signUp, output: registrationSchema },
  'identity.confirmSignUp': { input: flows.confirmSignUp, output: done },
  'identity.resendConfirmation': { input: flows.resendConfirmation, output: deliverySchema },
  'identity.signIn': { input: flows.signIn, output: sessionSchema },
  /** Gives the page to open in the user's browser. */
  'identity.startGoogleSignIn': { input: nothing, output: z.object({ url: z.string() }) },
  /** Waits for the browser to come back. */
  'identity.finishGoogleSignIn': { input: nothing, output: sessionSchema },
  'identity.cancelSignIn': { input: nothing, output: done },
  'identity.forgotPassword': { input: flows.forgotPassword, output: deliverySchema },
  'identity.resetPassword': { input: flows.resetPassword, output: done },
  'identity.reloadUser': { input: nothing, output: sessionSchema },
  'identity.updateAttribute': { input: flows.updateAttribute, output: deliverySchema },
  'identity.sendVerification': { input: flows.sendVerification, output: deliverySchema },
  'identity.verifyAttribute': { input: flows.verifyAttribute, output: done },
  'identity.changePassword': { input: flows.changePassword, output: done },
  /** Back to the local profile if that was in use before, and otherwise to anonymous. */
  'identity.signOut': { input: flows.signOut, output: z.object({ isRevoked: z.boolean() }) },

  /** Both are oldest first. */
  'favorites.list': { input: nothing, output: z.array(platformKey) },
  'favorites.details': { input: nothing, output: z.array(favoriteSchema) },
  'favorites.set': { input: z.object({ platformKey, isFavorite: z.boolean() }), output: done },
  'favorites.rename': { input: z.object({ platformKey, nickname: nameSchema }), output: done },

  /** Oldest first. */
  'alerts.list': { input: nothing, output: z.array(alertSchema) },
  'alerts.create': { input: newAlertSchema, output: alertSchema },
  'alerts.rename': { input: byId.extend({ name: nameSchema }), output: done },
  'alerts.remove': { input: byId, output: done },

  /** Both are newest first. The active ones are those of the history that are not acknowledged. */
  'alertEvents.active': { input: nothing, output: z.array(alertEventSchema) },
  'alertEvents.history': { input: nothing, output: z.array(alertEventSchema) },
  'alertEvents.acknowledge': { input: z.object({ id: z.string() }), output: done },
  'alertEvents.acknowledgeAll': { input: nothing, output: done },

  /** For anyone: those that have begun, have not expired and are not acknowledged. */
  'announcements.list': { input: nothing, output: z.array(announcementSchema) },
  'announcements.acknowledge': { input: byId, output: done },
} as const;
