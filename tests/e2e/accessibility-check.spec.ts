import { expect, test } from '@playwright/test';
import { expectAccessible } from '../support/accessibility';
import { openHome } from '../support/pages';

test('the check fails on an image without words, and on text that is faint only in the dark', async ({ page }) => {
  await openHome(page);
  const main = page.getByRole('main');
  await main.evaluate((element) => element.insertAdjacentHTML('afterbegin', '<img src="/icon.svg" width="16">'));
  await expect(expectAccessible(page)).rejects.toThrow(/image-alt/);

  await main.evaluate((element) => {
    const black = Object.assign(document.createElement('p'), { textContent: 'Black words' });
    black.style.color = 'black';
    element.querySelector('img')!.replaceWith(black);
  });
  await expect(expectAccessible(page)).rejects.toThrow(/dark[^]*color-contrast/);
});

test('the check looks into a frame that came after its first run', async ({ page }) => {
  await openHome(page);
  await expectAccessible(page);
  await page.getByRole('main').evaluate((element) => {
    element.append(Object.assign(document.createElement('iframe'), { title: 'Inner', srcdoc: '<button></button>' }));
  });
  await expect(page.frameLocator('iframe').getByRole('button')).toBeAttached();
  await expect(expectAccessible(page)).rejects.toThrow(/button-name/);
});
