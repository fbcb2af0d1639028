import { AxeBuilder } from '@axe-core/playwright';
import { test as base, type BrowserContext, type Page } from '@playwright/test';
import { sessionCookie } from './fixtures';

export { expect } from '@playwright/test';

/** Every test fails on an error that its page's script throws. */
export const test = base.extend({
  page: async ({ page }, run) => {
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await run(page);
    base.expect(errors).toEqual([]);
  },
});

export async function signIn(context: BrowserContext, user: { userId: string }, locale = 'en'): Promise<void> {
  const url = process.env.SHOKEN_TEST_URL;
  await context.addCookies([
    { ...(await sessionCookie(user)), url },
    { name: 'shoken.locale', value: locale, url },
  ]);
}

/** axe's serious and critical findings, each with the elements at fault. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  return serious.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
}
