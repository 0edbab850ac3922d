import { expect, test } from "./support/cabinet.ts";

const standard = { mapping: "standard", buttons: 17, axes: [0.004, -0.004, 0, 0] };
/** Its triggers rest at -1, its d-pad is axes 6 and 7, and axis 9 is an idle hat switch. */
const unknown = { mapping: "", buttons: 12, axes: [0.004, 0.004, -1, 0, 0, -1, 0, 0, 0, 3.29] };

/** Gives a function that holds some buttons and axes of a simulated pad for some frames, and lets go. */
async function plugIn(cabinet, { mapping, buttons, axes }) {
  const set = (down, pushed) =>
    cabinet.page.evaluate(
      (pad) => {
        navigator.getGamepads = () => [null, pad];
      },
      {
        id: "pad",
        index: 1,
        mapping,
        buttons: Array.from({ length: buttons }, (_, i) => ({ pressed: down.includes(i) })),
        axes: Object.assign([...axes], pushed),
      },
    );
  await set([], {});
  await cabinet.run(1);
  return async (down, pushed = {}, frames = 1) => {
    await set(down, pushed);
    await cabinet.run(frames);
    await set([], {});
    await cabinet.run(0);
  };
}

test("invaders is played with a standard pad, whose buttons are then on view", async ({ cabinet, page }) => {
  await cabinet.open("invaders");
  const hold = await plugIn(cabinet, standard);
  await hold([9]);
  await cabinet.waitForTurn();
  await expect(page.getByLabel("Controls in use")).toContainText("FireA");
  const { cannon } = await cabinet.observe();
  await hold([15], {}, 30);
  await hold([], { 0: -0.9 }, 10);
  await hold([0], { 0: 0.3 }, 5);
  expect(await cabinet.observe()).toMatchObject({ cannon: [cannon[0] + 20, 0], shot: expect.any(Array) });
  await hold([9]);
  await expect(cabinet.paused).toBeVisible();
});

test("asteroids is played with a pad that the browser does not know", async ({ cabinet }) => {
  await cabinet.open("asteroids");
  const hold = await plugIn(cabinet, unknown);
  await cabinet.run(20);
  expect((await cabinet.recording()).inputs).toEqual([]);
  await hold([9]);
  await cabinet.waitForTurn();
  await hold([], { 6: -1 }, 10);
  await hold([0], { 7: -1 }, 10);
  const { ship, shots } = await cabinet.observe();
  expect([ship[2], Math.sign(ship[3]), shots.filter(Boolean).length]).toEqual([30, 1, 1]);
});

test("any axis can be bound, and a pad can work a dialog", async ({ cabinet, page }) => {
  await cabinet.open("invaders");
  const hold = await plugIn(cabinet, unknown);
  await cabinet.click("Menu", "Keys and pad", "Fire, pad: A");
  await hold([], { 5: 1 });
  await expect(cabinet.button("Fire, pad: Axis 5 +")).toBeFocused();
  await hold([], { 7: 1 });
  await expect(cabinet.button("Hyperspace, key: ↓")).toBeFocused();
  await hold([1]);
  await hold([1]);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await hold([], { 5: 1 });
  expect(await cabinet.held()).toEqual(["fire"]);
});

test("a pad alone opens the menu and works its lists, tick box and slider", async ({ cabinet, page }) => {
  const [a, b, lt, up, down, left, right] = [0, 1, 6, 12, 13, 14, 15];
  await cabinet.open("invaders");
  const hold = await plugIn(cabinet, standard);
  const press = async (...buttons) => {
    for (const button of buttons) await hold([button]);
  };
  await press(lt, down, right, right, left);
  await expect(page.getByRole("combobox", { name: "Cannons" })).toHaveValue("4");
  // Past the other switches and the game's two buttons. The tick box comes alive with the tube look.
  await press(down, down, down, down, down, a, down, a, down, left, left, up);
  await expect(page.getByRole("checkbox", { name: "Glow and trails" })).toBeFocused();
  await press(b);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect((await cabinet.recording()).switches).toMatchObject({ lives: 4 });
  const { data } = JSON.parse((await cabinet.stored())["coinop:settings"]);
  expect(data).toMatchObject({ rasterLook: true, glow: false, volume: 0.6 });
});
