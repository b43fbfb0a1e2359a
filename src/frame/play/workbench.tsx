import { t } from "@lingui/core/macro";
import { effect, signal } from "@preact/signals";
import { CircleHelp, EllipsisVertical } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { isBoardReady } from "../../board/board";
import { playTune } from "../../platform/music";
import { Button, IconButton, keepFocus, Pressable } from "../../widgets/buttons";
import { actionOf, type Command, perform, useCommands } from "../../widgets/commands";
import { Meter } from "../../widgets/marks";
import { TopBar } from "../../widgets/page";
import { Sheet } from "../../widgets/sheet";
import { CompanyContext } from "../company";
import { Preferences } from "../preferences";
import { KeyList } from "./key-list";
import "./play.css";

export interface WorkbenchProps {
  readonly title: string;
  readonly subtitle?: ComponentChildren;
  /** From 0 to 1, for a bar under the title. */
  readonly progress?: number;
  /** All that can be asked of the screen, in the order of its buttons and of Help. Six fit a small phone's toolbar. */
  readonly commands: readonly Command[];
  /** The game's own settings, in the menu. */
  readonly options?: ComponentChildren;
  readonly hasClock?: boolean;
  /** The rules. The keys are listed after them. */
  readonly help: ComponentChildren;
  /** Hints, results and the like: under the board on a tall screen, beside it on a wide one. */
  readonly panel?: ComponentChildren;
  /** For a game's own styles. `--panel-height` is the room kept under the board, so that a panel's coming never moves it. */
  readonly class?: string;
  /** The `Board`. */
  readonly children: ComponentChildren;
}

type CommandsProps = Pick<WorkbenchProps, "commands">;

/** The screen round a board: title, help, menu, panel and toolbar. */
export function Workbench(props: WorkbenchProps): JSX.Element {
  const { title, subtitle, progress, options, hasClock = false, help, panel, children } = props;
  const [sheet, setSheet] = useState<"help" | "menu">();
  const close = (): void => setSheet(undefined);
  const showHelp: Command = { id: "help", label: t`Help`, keys: ["?"], run: () => setSheet("help") };
  const showMenu: Command = { id: "menu", label: t`Menu`, pad: "start", run: () => setSheet("menu") };
  const company = useContext(CompanyContext);
  const commands = [...(company?.commands(props.commands) ?? props.commands), showHelp, showMenu];
  const placedIn = (place: Command["place"]): Command[] => commands.filter((command) => command.place === place);
  useCommands(commands);
  useEffect(() => effect(() => (isBoardReady.value ? playTune("calm", signal(1)) : undefined)), []);

  return (
    <main class={`workbench ${props.class ?? ""}`}>
      <div class="workbench-head">
        <TopBar
          title={title}
          subtitle={subtitle}
          actions={
            <>
              <IconButton icon={CircleHelp} label={showHelp.label} {...actionOf(showHelp)} />
              <IconButton icon={EllipsisVertical} label={showMenu.label} {...actionOf(showMenu)} />
            </>
          }
        />
        {company?.bar}
        {progress !== undefined && <Meter share={progress} label={t`Progress`} />}
      </div>
      <div class="workbench-board">{children}</div>
      <div class="workbench-panel">{panel}</div>
      {placedIn("toolbar").length > 0 && <Toolbar commands={placedIn("toolbar")} />}

      {sheet === "help" && (
        <Sheet title={t`How to play`} onClose={close}>
          {help}
          <h3>{t`Keys`}</h3>
          <KeyList commands={commands} />
        </Sheet>
      )}
      {sheet === "menu" && (
        <Sheet title={t`Menu`} onClose={close}>
          <Menu commands={placedIn("menu")} onChosen={close} />
          {options}
          <Preferences hasClock={hasClock} />
        </Sheet>
      )}
    </main>
  );
}

export function Toolbar({ commands }: CommandsProps): JSX.Element {
  return (
    <div class="toolbar" role="toolbar" aria-label={t`Tools`} onMouseDown={keepFocus}>
      {commands.map((command) => (
        <Pressable key={command.id} class="icon-button tool" {...actionOf(command)}>
          {command.icon && <command.icon />}
          {command.label}
        </Pressable>
      ))}
    </div>
  );
}

function Menu({ commands, onChosen }: CommandsProps & { onChosen: () => void }): JSX.Element | null {
  if (commands.length === 0) return null;
  const choose = (command: Command): void => {
    onChosen();
    perform(command, "");
  };
  return (
    <div class="menu">
      {commands.map((command) => (
        <Button key={command.id} icon={command.icon} {...actionOf(command)} onPress={() => choose(command)}>
          {command.label}
        </Button>
      ))}
    </div>
  );
}
