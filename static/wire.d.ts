// Generated from the server's types by scripts/wire-types. Do not edit.

export type AdvancedSolitaireCommand =
  | {
      tile_number: number;
      type: "show";
      row: number;
      column: number;
      turn?: TurnInput | null;
    }
  | {
      tile_number: number;
      type: "lay";
      row: number;
      column: number;
      quarter_turns?: number;
    }
  | {
      type: "give_up";
    };
export type TimeLeft = import("./room/socket/timer.js").Timer;
export type TimePassed = import("./room/socket/timer.js").Stopwatch;
export type ExactView =
  | LobbyView
  | PausedView
  | SpeedPaintingView
  | StandardView
  | RaceView
  | SolitaireView
  | AdvancedSolitaireView
  | SprintView
  | RelaxPaintingView;
/**
 * @minItems 3
 * @maxItems 3
 */
export type Settled = [
  [number, number],
  number | null,
  ("yellow" | "blue" | "red" | "white" | "black") | null
];
/**
 * @minItems 3
 * @maxItems 3
 */
export type Options = [
  [number, number],
  number[],
  ("yellow" | "blue" | "red" | "white" | "black")[]
];
export type RaceCommand =
  | {
      tile_number: number;
      type: "show";
      row: number;
      column: number;
      turn?: TurnInput | null;
    }
  | {
      tile_number: number;
      type: "hold";
      held?: boolean;
    }
  | {
      type: "declare";
    };
export type RelaxPaintingCommand =
  | {
      round: number;
      row: number;
      column: number;
      type: "paint";
      number?: number | null;
      color?: ("yellow" | "blue" | "red" | "white" | "black") | null;
    }
  | {
      round: number;
      row: number;
      column: number;
      type: "pencil";
      numbers?: number[] | null;
      colors?: ("yellow" | "blue" | "red" | "white" | "black")[] | null;
    }
  | {
      type: "look";
      round: number;
      row?: number;
      column?: number;
    }
  | {
      type: "check";
      round: number;
    }
  | {
      type: "hint";
      round: number;
    }
  | {
      type: "wipe";
      round: number;
    }
  | {
      type: "finish";
    };
export type RoomCommand =
  | {
      type: "start";
    }
  | {
      type: "practice";
    }
  | {
      type: "configure";
      game?: string | null;
      settings?: {
        [k: string]: any;
      };
    }
  | {
      type: "add_bot";
      strength?: "easy" | "medium" | "hard";
    }
  | {
      type: "open_lobby";
    }
  | {
      type: "end_night";
    }
  | {
      type: "pause";
    }
  | {
      type: "resume";
    }
  | {
      type: "end_round";
    }
  | {
      type: "abandon";
    }
  | {
      type: "add_time";
    }
  | {
      type: "line_up";
      /**
       * @maxItems 20
       */
      games: PlannedGame[];
    }
  | {
      type: "set_door";
      locked?: boolean | null;
      listed?: boolean | null;
    }
  | {
      type: "remove";
      player: string;
    }
  | {
      type: "hand_over";
      player: string;
    }
  | {
      type: "stay_host";
    }
  | {
      type: "cancel_start";
    }
  | {
      type: "set_audience";
      audience: "public" | "players";
    }
  | {
      chat?: boolean;
      cheers?: boolean;
      approve_arrivals?: boolean;
      hide_code?: boolean;
      generated_names?: boolean;
      show_season?: boolean;
      type: "set_options";
    }
  | {
      type: "admit";
      player: string;
    }
  | {
      type: "rename";
      player: string;
      name: string;
    }
  | {
      type: "mute";
      player: string;
      muted?: boolean;
    }
  | {
      type: "leave";
    }
  | {
      type: "cheer";
      emoji: "👏" | "😂" | "😮" | "🔥" | "🎉";
    }
  | {
      type: "ask_to_host";
    }
  | {
      type: "set_readiness";
      game: string;
      readiness: "new" | "learning" | "ready";
    }
  | {
      type: "set_seat";
      playing: boolean;
    }
  | {
      type: "set_younger";
      player: string;
      younger: boolean;
    }
  | {
      type: "still_here";
    }
  | {
      type: "say";
      text: string;
    };
export type ServerFrame = ViewFrame | PatchFrame | PingFrame | SaidFrame | OkFrame | RefusedFrame;
export type SolitaireCommand =
  | {
      tile_number: number;
      type: "show";
      row: number;
      column: number;
      turn?: TurnInput | null;
    }
  | {
      tile_number: number;
      type: "set_aside";
    }
  | {
      type: "give_up";
    };
export type SpeedPaintingCommand =
  | {
      round: number;
      row: number;
      column: number;
      type: "paint";
      number?: number | null;
      color?: ("yellow" | "blue" | "red" | "white" | "black") | null;
    }
  | {
      round: number;
      row: number;
      column: number;
      type: "pencil";
      numbers?: number[] | null;
      colors?: ("yellow" | "blue" | "red" | "white" | "black")[] | null;
    }
  | {
      reaction_ms?: number | null;
      type: "announce";
      round: number;
    }
  | {
      type: "give_up";
      round: number;
    }
  | {
      type: "ready";
      round?: number | null;
    }
  | {
      type: "next";
      round?: number | null;
    };
export type SprintCommand =
  | {
      reaction_ms?: number | null;
      tile_number: number;
      type: "show";
      row: number;
      column: number;
      turn?: TurnInput | null;
    }
  | {
      tile_number: number;
      type: "pass";
    };
export type StandardCommand =
  | {
      tile_number: number;
      type: "flip";
    }
  | {
      reaction_ms?: number | null;
      tile_number: number;
      type: "call";
      press?: PressInput | null;
    }
  | {
      tile_number: number;
      type: "point";
      row: number;
      column: number;
    }
  | {
      tile_number: number;
      type: "show";
      row: number;
      column: number;
      turn?: TurnInput | null;
    }
  | {
      reaction_ms?: number | null;
      tile_number: number;
      type: "challenge";
      press?: PressInput | null;
    };

export interface Wire {
  AcuitySettings?: AcuitySettings;
  AdvancedSolitaireCommand?: AdvancedSolitaireCommand;
  AdvancedSolitairePlayer?: AdvancedSolitairePlayer;
  AdvancedSolitaireView?: AdvancedSolitaireView;
  ApplicantView?: ApplicantView;
  AreaView?: AreaView;
  AwardView?: AwardView;
  CallView?: CallView;
  ChallengeView?: ChallengeView;
  CheerView?: CheerView;
  CloseCallView?: CloseCallView;
  ClubView?: ClubView;
  CommandEnvelope?: CommandEnvelope;
  CursorView?: CursorView;
  DealingView?: DealingView;
  DeclarationView?: DeclarationView;
  ExactView?: ExactView;
  FindView?: FindView;
  ForecastView?: ForecastView;
  GridStatus?: GridStatus;
  GridView?: GridView;
  HandTile?: HandTile;
  HeadStartView?: HeadStartView;
  HintView?: HintView;
  HostRequestView?: HostRequestView;
  HostView?: HostView;
  HuntView?: HuntView;
  IdlerView?: IdlerView;
  JustMissedView?: JustMissedView;
  LaidTile?: LaidTile;
  Leg?: Leg;
  LobbyPlayerView?: LobbyPlayerView;
  LobbyView?: LobbyView;
  MarkView?: MarkView;
  MatchView?: MatchView;
  MinutesView?: MinutesView;
  NightChoiceView?: NightChoiceView;
  NightGameView?: NightGameView;
  NightStandingView?: NightStandingView;
  NightView?: NightView;
  NumberedTile?: NumberedTile;
  OkFrame?: OkFrame;
  Options?: Options;
  OutcomeView?: OutcomeView;
  PaceView?: PaceView;
  PatchFrame?: PatchFrame;
  PatchOperation?: PatchOperation;
  PausedView?: PausedView;
  PencilView?: PencilView;
  PersonView?: PersonView;
  PingFrame?: PingFrame;
  PlaceView?: PlaceView;
  PlanView?: PlanView;
  PlannedGame?: PlannedGame;
  PlannedView?: PlannedView;
  PlayerView?: PlayerView;
  PolicyView?: PolicyView;
  PongFrame?: PongFrame;
  PressInput?: PressInput;
  RaceCommand?: RaceCommand;
  RacePlayer?: RacePlayer;
  RaceView?: RaceView;
  RatingView?: RatingView;
  ReadyMadeView?: ReadyMadeView;
  RecordView?: RecordView;
  RefusedFrame?: RefusedFrame;
  RelaxPaintingCommand?: RelaxPaintingCommand;
  RelaxPaintingPlayer?: RelaxPaintingPlayer;
  RelaxPaintingView?: RelaxPaintingView;
  RelaxSettings?: RelaxSettings;
  ReviewView?: ReviewView;
  RoomCommand?: RoomCommand;
  RoomView?: RoomView;
  Run?: Run;
  RunnerUpView?: RunnerUpView;
  Runs?: Runs;
  SaidFrame?: SaidFrame;
  SeatsView?: SeatsView;
  ServerFrame?: ServerFrame;
  Settled?: Settled;
  SettledTile?: SettledTile;
  SnatchView?: SnatchView;
  SolitaireCommand?: SolitaireCommand;
  SolitairePlayer?: SolitairePlayer;
  SolitaireView?: SolitaireView;
  SpeedPaintingCommand?: SpeedPaintingCommand;
  SpeedPaintingPlayer?: SpeedPaintingPlayer;
  SpeedPaintingSettings?: SpeedPaintingSettings;
  SpeedPaintingView?: SpeedPaintingView;
  SprintCommand?: SprintCommand;
  SprintPlayer?: SprintPlayer;
  SprintView?: SprintView;
  SquareView?: SquareView;
  StandardCommand?: StandardCommand;
  StandardPlayer?: StandardPlayer;
  StandardView?: StandardView;
  Step?: Step;
  StruggleView?: StruggleView;
  SummaryView?: SummaryView;
  Switches?: Switches;
  TimeLeft?: TimeLeft;
  TimePassed?: TimePassed;
  TurnInput?: TurnInput;
  TurnView?: TurnView;
  UnfinishedView?: UnfinishedView;
  UnratedView?: UnratedView;
  VerdictView?: VerdictView;
  ViewFrame?: ViewFrame;
  WoopsView?: WoopsView;
}
export interface AcuitySettings {
  countdown_s: number;
  fair_calls: boolean;
  helps: {
    /**
     * @maxItems 7
     *
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[0-9a-z]{1,32}$".
     */
    [k: string]: (
      | "early-look"
      | "snatch"
      | "more-time"
      | "count-to-ten"
      | "no-outside-edge"
      | "natural-only"
      | "turning-only"
    )[];
  };
  /**
   * @maxItems 50
   */
  younger: string[];
  variation:
    "standard" | "points" | "race" | "solitaire" | "cooperative" | "advanced-solitaire" | "sprint";
  rounds: number;
  challenge_s: number;
  point_s: number;
  show_s: number;
  pause_s: number;
  tile_s: number;
  board: "6x6" | "5x5" | "4x6";
  pile: number | null;
  youngest: string | null;
  early_look_s: number;
  count_to_ten_s: number;
  snatch_s: number;
}
export interface TurnInput {
  row: number;
  column: number;
  direction: "clockwise" | "counterclockwise";
}
export interface AdvancedSolitairePlayer {
  id: string;
  name: string;
  bot: ("easy" | "medium" | "hard") | null;
  ghost: boolean;
  ghost_of?: string;
  color: string;
  emblem: string;
  connected: boolean;
  ping_ms: number | null;
  left?: boolean;
  departure?: ("left" | "removed" | "abandoned") | null;
  rating?: RatingView | null;
  score: number;
  rank: number;
  tiles: number;
  misses: number;
  sitting_out: boolean;
  back_in_ms: TimeLeft | null;
}
export interface RatingView {
  before: number;
  after: number;
  weight: number;
}
export interface AdvancedSolitaireView {
  code: string;
  game: string;
  game_number: number;
  host: string | null;
  policy: PolicyView | null;
  host_request: HostRequestView | null;
  stands_in_for: string | null;
  is_run_from_screen: boolean;
  time_added: number;
  ends_in_ms: TimeLeft | null;
  settings: AcuitySettings;
  locked: boolean;
  listed: boolean;
  audience: "public" | "players" | "club" | "daily";
  revision: number;
  lineup: PlannedView[];
  cheers: CheerView[];
  night: NightView | null;
  dealing: DealingView | null;
  has_big_screen: boolean;
  spectators: PersonView[];
  options: Switches;
  muted: string[];
  chat_for: "everyone" | "players" | "nobody";
  phase: "countdown" | "looking" | "laying" | "finished";
  unrated: UnratedView | null;
  has_rounds: boolean;
  can_add_time: boolean;
  has_open_seats: boolean;
  has_begun: boolean;
  is_practice: boolean;
  summary: SummaryView | null;
  players: AdvancedSolitairePlayer[];
  waiting: PersonView[];
  absent?: string[];
  you: string | null;
  club: ClubView | null;
  hosting?: HostView;
  awaits_approval?: boolean;
  board: LaidTile[];
  tile: string | null;
  tile_number: number;
  pile: number;
  last: SettledTile | null;
  given_up: number;
}
/**
 * How a room with no host runs itself.
 *
 * `willing` are those who have asked for a rematch. `idlers` are out of the game unless they send
 * a command in time. Its start `is_held` while all who are there are taking the lesson.
 */
export interface PolicyView {
  kind: string;
  details: {
    [k: string]: any;
  };
  is_private: boolean;
  has_rematch: boolean;
  starts_in_ms: TimeLeft | null;
  is_held: boolean;
  willing: string[];
  idlers: IdlerView[];
}
export interface IdlerView {
  player: string;
  out_in_ms: TimeLeft;
}
export interface HostRequestView {
  player: string;
  ends_in_ms: TimeLeft;
}
export interface PlannedView {
  game: string;
  settings: {
    [k: string]: any;
  };
}
export interface CheerView {
  number: number;
  player: string;
  emoji: string;
}
/**
 * It has `awards` once it is over.
 */
export interface NightView {
  id: string;
  games: number;
  standings: NightStandingView[];
  awards: AwardView[];
}
export interface NightStandingView {
  id: string;
  name: string;
  bot: ("easy" | "medium" | "hard") | null;
  ghost: boolean;
  color: string;
  emblem: string;
  rank: number;
  points: number;
  games: number;
  wins: number;
}
export interface AwardView {
  kind: string;
  player: string;
  name: string;
  color: string;
  emblem: string;
  title: string;
  detail: string;
  picture:
    | "brush"
    | "camera"
    | "climb"
    | "eye"
    | "flag"
    | "flame"
    | "rosette"
    | "stopwatch"
    | "team"
    | "tiles"
    | "trophy"
    | "turn";
}
export interface DealingView {
  attempts: number;
}
/**
 * Only someone with a seat in the game has `left`, `departure` and `rating`.
 */
export interface PersonView {
  id: string;
  name: string;
  bot: ("easy" | "medium" | "hard") | null;
  ghost: boolean;
  ghost_of?: string;
  color: string;
  emblem: string;
  connected: boolean;
  ping_ms: number | null;
  left?: boolean;
  departure?: ("left" | "removed" | "abandoned") | null;
  rating?: RatingView | null;
}
/**
 * They are stored by these names.
 */
export interface Switches {
  chat: boolean;
  cheers: boolean;
  approve_arrivals: boolean;
  hide_code: boolean;
  generated_names: boolean;
  show_season: boolean;
}
export interface UnratedView {
  reason: string;
  message: string;
}
/**
 * An attempt `is_off_the_records` in a private room, or if a banned player made it.
 *
 * `time_ms` is that of a game against the clock which was played to its end.
 */
export interface SummaryView {
  game_id: number;
  magazine_id: string | null;
  record: RecordView | null;
  is_off_the_records: boolean;
  length: number;
  time_ms: number | null;
  has_coach: boolean;
  has_ghosts: boolean;
  abandoned_by: string | null;
}
export interface RecordView {
  contest: string;
  best: number;
  is_new: boolean;
}
export interface ClubView {
  id: string;
  name: string;
}
/**
 * `own_names` has what those who go by a generated name came in as.
 */
export interface HostView {
  applicants: ApplicantView[];
  struggles: StruggleView[];
  own_names: {
    [k: string]: string;
  };
}
export interface ApplicantView {
  id: string;
  name: string;
  color: string;
  emblem: string;
}
/**
 * Its stopwatch has run since that player last made any headway.
 */
export interface StruggleView {
  player: string;
  running_ms: TimePassed;
  mistakes: number;
}
export interface LaidTile {
  row: number;
  column: number;
  tile: string;
}
export interface SettledTile {
  tile_number: number;
  tile: string;
  winner: string | null;
  match: MatchView | null;
}
export interface MatchView {
  row: number;
  column: number;
  turn: TurnView | null;
}
export interface TurnView {
  row: number;
  column: number;
  direction: "clockwise" | "counterclockwise";
}
export interface AreaView {
  row: number;
  column: number;
  size: number;
}
export interface CallView {
  pointed: PlaceView | null;
  shown: MatchView | null;
  behind_ms: number;
  ends_in_ms: TimeLeft;
}
export interface PlaceView {
  row: number;
  column: number;
}
export interface ChallengeView {
  by: string;
  ends_in_ms: TimeLeft;
}
export interface CloseCallView {
  player: string;
  move: "call" | "challenge";
  beaten_by: string;
  behind_ms: number;
}
/**
 * What a command carries beside its own fields.
 */
export interface CommandEnvelope {
  id: string;
  game_number?: number | null;
}
export interface CursorView {
  round: number;
  row: number;
  column: number;
}
export interface DeclarationView {
  by: string;
  tiles: NumberedTile[];
  ends_in_ms: TimeLeft;
}
export interface NumberedTile {
  tile_number: number;
  tile: string;
}
export interface LobbyView {
  code: string;
  game: string;
  game_number: number;
  host: string | null;
  policy: PolicyView | null;
  host_request: HostRequestView | null;
  stands_in_for: string | null;
  is_run_from_screen: boolean;
  time_added: number;
  ends_in_ms: TimeLeft | null;
  settings: {
    [k: string]: any;
  };
  locked: boolean;
  listed: boolean;
  audience: "public" | "players" | "club" | "daily";
  revision: number;
  lineup: PlannedView[];
  cheers: CheerView[];
  night: NightView | null;
  dealing: DealingView | null;
  has_big_screen: boolean;
  spectators: PersonView[];
  options: Switches;
  muted: string[];
  chat_for: "everyone" | "players" | "nobody";
  phase: "lobby" | "night-over";
  unrated: UnratedView | null;
  seats: SeatsView;
  plan: PlanView;
  has_practice: boolean;
  is_audience_fixed: boolean;
  players: LobbyPlayerView[];
  you: string | null;
  club: ClubView | null;
  hosting?: HostView;
  awaits_approval?: boolean;
}
export interface SeatsView {
  least: number;
  most: number;
  bots: boolean;
}
/**
 * `lineup` follows the room's own. `night_minutes` is for the next game and all of those.
 */
export interface PlanView {
  next: ForecastView;
  paces: PaceView[];
  lineup: ForecastView[];
  night_minutes: MinutesView | null;
  nights: ReadyMadeView[];
  night_choice: NightChoiceView | null;
}
/**
 * `length` is the share of a full game, by which a rated one counts.
 */
export interface ForecastView {
  pace: ("relaxed" | "standard" | "quick") | null;
  minutes: MinutesView | null;
  unrated: string | null;
  length: number;
}
export interface MinutesView {
  least: number;
  most: number;
}
/**
 * `settings` are those to configure for it.
 */
export interface PaceView {
  pace: ("relaxed" | "standard" | "quick") | null;
  minutes: MinutesView | null;
  unrated: string | null;
  length: number;
  settings: {
    [k: string]: any;
  };
}
export interface ReadyMadeView {
  name: "first" | "full";
  games: NightGameView[];
  minutes: MinutesView | null;
}
export interface NightGameView {
  game: string;
  pace: ("relaxed" | "standard" | "quick") | null;
}
/**
 * Unless they are the host's own choice, our pages configure these `settings` for a host.
 */
export interface NightChoiceView {
  settings: {
    [k: string]: any;
  };
  is_hosts: boolean;
}
/**
 * `is_new` is for a person who has never finished this game. All others are ready.
 */
export interface LobbyPlayerView {
  id: string;
  name: string;
  bot: ("easy" | "medium" | "hard") | null;
  ghost: boolean;
  ghost_of?: string;
  color: string;
  emblem: string;
  connected: boolean;
  ping_ms: number | null;
  left?: boolean;
  departure?: ("left" | "removed" | "abandoned") | null;
  rating?: RatingView | null;
  score: number;
  rank: number;
  is_new: boolean;
  readiness: "new" | "learning" | "ready";
}
export interface PausedView {
  code: string;
  game: string;
  game_number: number;
  host: string | null;
  policy: PolicyView | null;
  host_request: HostRequestView | null;
  stands_in_for: string | null;
  is_run_from_screen: boolean;
  time_added: number;
  ends_in_ms: TimeLeft | null;
  settings: {
    [k: string]: any;
  };
  locked: boolean;
  listed: boolean;
  audience: "public" | "players" | "club" | "daily";
  revision: number;
  lineup: PlannedView[];
  cheers: CheerView[];
  night: NightView | null;
  dealing: DealingView | null;
  has_big_screen: boolean;
  spectators: PersonView[];
  options: Switches;
  muted: string[];
  chat_for: "everyone" | "players" | "nobody";
  phase: "paused";
  unrated: UnratedView | null;
  has_rounds: boolean;
  can_add_time: boolean;
  has_open_seats: boolean;
  has_begun: boolean;
  is_practice: boolean;
  summary: SummaryView | null;
  players: PlayerView[];
  waiting: PersonView[];
  you: string | null;
  club: ClubView | null;
  hosting?: HostView;
  awaits_approval?: boolean;
}
export interface PlayerView {
  id: string;
  name: string;
  bot: ("easy" | "medium" | "hard") | null;
  ghost: boolean;
  ghost_of?: string;
  color: string;
  emblem: string;
  connected: boolean;
  ping_ms: number | null;
  left?: boolean;
  departure?: ("left" | "removed" | "abandoned") | null;
  rating?: RatingView | null;
  score: number;
  rank: number;
}
export interface SpeedPaintingView {
  code: string;
  game: string;
  game_number: number;
  host: string | null;
  policy: PolicyView | null;
  host_request: HostRequestView | null;
  stands_in_for: string | null;
  is_run_from_screen: boolean;
  time_added: number;
  ends_in_ms: TimeLeft | null;
  settings: SpeedPaintingSettings;
  locked: boolean;
  listed: boolean;
  audience: "public" | "players" | "club" | "daily";
  revision: number;
  lineup: PlannedView[];
  cheers: CheerView[];
  night: NightView | null;
  dealing: DealingView | null;
  has_big_screen: boolean;
  spectators: PersonView[];
  options: Switches;
  muted: string[];
  chat_for: "everyone" | "players" | "nobody";
  phase: "countdown" | "painting" | "review" | "finished";
  unrated: UnratedView | null;
  has_rounds: boolean;
  can_add_time: boolean;
  has_open_seats: boolean;
  has_begun: boolean;
  is_practice: boolean;
  summary: SummaryView | null;
  players: SpeedPaintingPlayer[];
  waiting: PersonView[];
  absent?: string[];
  you: string | null;
  club: ClubView | null;
  hosting?: HostView;
  awaits_approval?: boolean;
  round: number;
  rounds: number;
  head_start: HeadStartView | null;
  grid_size: number;
  grid_level: "beginner" | "easy" | "medium" | "hard" | "expert";
  review: ReviewView | null;
  running_ms: TimePassed | null;
  wrong_announcements: number;
  runs: Runs | null;
  grid: GridView | null;
  starters: [number, number][];
  squares: SquareView[][] | null;
  pencil: PencilView[][] | null;
  outcomes: ("announced" | "gave-up" | "left" | "away" | "painting")[] | null;
}
export interface SpeedPaintingSettings {
  countdown_s: number;
  fair_calls: boolean;
  helps: {
    /**
     * @maxItems 2
     *
     * This interface was referenced by `undefined`'s JSON-Schema definition
     * via the `patternProperty` "^[0-9a-z]{1,32}$".
     */
    [k: string]: ("starter-squares" | "head-start")[];
  };
  /**
   * @maxItems 50
   */
  younger: string[];
  grids: string | null;
  level: ("beginner" | "easy" | "medium" | "hard" | "expert") | null;
  magazine: string | null;
  penalty: "per-error" | "per-grid" | "forfeit";
  auto_penalty: boolean | null;
  round_limit_s: number;
  closing_s: number | null;
  review_s: number | null;
  time_trial: boolean;
}
export interface SpeedPaintingPlayer {
  id: string;
  name: string;
  bot: ("easy" | "medium" | "hard") | null;
  ghost: boolean;
  ghost_of?: string;
  color: string;
  emblem: string;
  connected: boolean;
  ping_ms: number | null;
  left?: boolean;
  departure?: ("left" | "removed" | "abandoned") | null;
  rating?: RatingView | null;
  score: number;
  rank: number;
  progress: number;
  announced: boolean;
  place: number | null;
  points: number;
  gave_up: boolean;
  ready: boolean;
}
export interface HeadStartView {
  players: string[];
  ends_in_ms: TimeLeft;
}
export interface ReviewView {
  ending: "one-left" | "solved" | "raced" | "time" | "gave-up" | "away" | "host" | "everyone-left";
  solution: SquareView[][];
  verdicts: VerdictView[];
  unfinished: UnfinishedView[];
  just_missed: JustMissedView | null;
}
export interface SquareView {
  number: number | null;
  color: ("yellow" | "blue" | "red" | "white" | "black") | null;
}
export interface VerdictView {
  player: string;
  squares: SquareView[][];
  errors: [number, number][];
  broken: [[number, number], [number, number]][];
  points: number;
  penalty: number;
  took_ms: number;
  waited_ms: number;
  starters: [number, number][];
}
export interface UnfinishedView {
  player: string;
  outcome: "announced" | "gave-up" | "left" | "away" | "painting";
}
export interface JustMissedView {
  player: string;
  behind_ms: number;
}
export interface Runs {
  leg: "grid" | "tile";
  runs: Run[];
}
export interface Run {
  player: string;
  legs: Leg[];
  total_ms: number | null;
}
/**
 * What one player made of one grid or tile.
 */
export interface Leg {
  took_ms: number | null;
  errors: number;
  is_right: boolean;
}
export interface GridView {
  size: number;
  marks: MarkView[];
}
export interface MarkView {
  /**
   * @minItems 2
   * @maxItems 2
   */
  between: [[number, number], [number, number]];
  value: number | ("yellow" | "blue" | "red" | "white" | "black") | ("green" | "orange" | "purple");
  crossed: boolean;
}
export interface PencilView {
  numbers: number[];
  colors: ("yellow" | "blue" | "red" | "white" | "black")[];
}
export interface StandardView {
  code: string;
  game: string;
  game_number: number;
  host: string | null;
  policy: PolicyView | null;
  host_request: HostRequestView | null;
  stands_in_for: string | null;
  is_run_from_screen: boolean;
  time_added: number;
  ends_in_ms: TimeLeft | null;
  settings: AcuitySettings;
  locked: boolean;
  listed: boolean;
  audience: "public" | "players" | "club" | "daily";
  revision: number;
  lineup: PlannedView[];
  cheers: CheerView[];
  night: NightView | null;
  dealing: DealingView | null;
  has_big_screen: boolean;
  spectators: PersonView[];
  options: Switches;
  muted: string[];
  chat_for: "everyone" | "players" | "nobody";
  phase: "countdown" | "between" | "looking" | "finished";
  unrated: UnratedView | null;
  has_rounds: boolean;
  can_add_time: boolean;
  has_open_seats: boolean;
  has_begun: boolean;
  is_practice: boolean;
  summary: SummaryView | null;
  players: StandardPlayer[];
  waiting: PersonView[];
  absent?: string[];
  you: string | null;
  club: ClubView | null;
  hosting?: HostView;
  awaits_approval?: boolean;
  wait_ends_in_ms: TimeLeft | null;
  round: number;
  rounds: number;
  board: LaidTile[];
  tile_number: number;
  pile: number;
  flipper: string | null;
  floor: string | null;
  challenge: ChallengeView | null;
  head_starts: ("early-look" | "count-to-ten")[];
  count_ends_in_ms: TimeLeft | null;
  snatch: SnatchView | null;
  woopses: WoopsView[];
  withdrawn: string[];
  back_in_ms: TimeLeft | null;
  last: OutcomeView | null;
  last_woopses: WoopsView[];
  tile: string | null;
  head_start_ends_in_ms: TimeLeft | null;
  call: CallView | null;
}
export interface StandardPlayer {
  id: string;
  name: string;
  bot: ("easy" | "medium" | "hard") | null;
  ghost: boolean;
  ghost_of?: string;
  color: string;
  emblem: string;
  connected: boolean;
  ping_ms: number | null;
  left?: boolean;
  departure?: ("left" | "removed" | "abandoned") | null;
  rating?: RatingView | null;
  score: number;
  rank: number;
  tiles: number;
  sitting_out: boolean;
}
export interface SnatchView {
  snatchers: string[];
  misses: string[];
  area: AreaView;
  ends_in_ms: TimeLeft;
}
export interface WoopsView {
  player: string;
  why: "no-match" | "too-slow";
}
export interface OutcomeView {
  tile_number: number;
  round: number;
  tile: string;
  board: LaidTile[];
  winner: string | null;
  worth: number;
  match: MatchView | null;
  penalty_from: string | null;
  penalty_worth: number;
  took_ms: number;
  runner_up: RunnerUpView | null;
  close_calls: CloseCallView[];
  missed: MatchView[];
}
export interface RunnerUpView {
  player: string;
  behind_ms: number;
}
export interface RaceView {
  code: string;
  game: string;
  game_number: number;
  host: string | null;
  policy: PolicyView | null;
  host_request: HostRequestView | null;
  stands_in_for: string | null;
  is_run_from_screen: boolean;
  time_added: number;
  ends_in_ms: TimeLeft | null;
  settings: AcuitySettings;
  locked: boolean;
  listed: boolean;
  audience: "public" | "players" | "club" | "daily";
  revision: number;
  lineup: PlannedView[];
  cheers: CheerView[];
  night: NightView | null;
  dealing: DealingView | null;
  has_big_screen: boolean;
  spectators: PersonView[];
  options: Switches;
  muted: string[];
  chat_for: "everyone" | "players" | "nobody";
  phase: "countdown" | "looking" | "finished";
  unrated: UnratedView | null;
  has_rounds: boolean;
  can_add_time: boolean;
  has_open_seats: boolean;
  has_begun: boolean;
  is_practice: boolean;
  summary: SummaryView | null;
  players: RacePlayer[];
  waiting: PersonView[];
  absent?: string[];
  you: string | null;
  club: ClubView | null;
  hosting?: HostView;
  awaits_approval?: boolean;
  idle_ends_in_ms: TimeLeft | null;
  board: LaidTile[];
  most_held: number;
  declaration: DeclarationView | null;
  last: SettledTile | null;
  ending:
    | ("all-matched" | "declared" | "last-standing" | "stuck" | "time" | "host" | "everyone-left")
    | null;
  winner: string | null;
  hand: HandTile[];
}
export interface RacePlayer {
  id: string;
  name: string;
  bot: ("easy" | "medium" | "hard") | null;
  ghost: boolean;
  ghost_of?: string;
  color: string;
  emblem: string;
  connected: boolean;
  ping_ms: number | null;
  left?: boolean;
  departure?: ("left" | "removed" | "abandoned") | null;
  rating?: RatingView | null;
  score: number;
  rank: number;
  tiles: number;
  misses: number;
  sitting_out: boolean;
  back_in_ms: TimeLeft | null;
  tiles_left: number;
  beaten: boolean;
  beaten_by: string | null;
}
export interface HandTile {
  tile_number: number;
  tile: string;
  held: boolean;
}
export interface SolitaireView {
  code: string;
  game: string;
  game_number: number;
  host: string | null;
  policy: PolicyView | null;
  host_request: HostRequestView | null;
  stands_in_for: string | null;
  is_run_from_screen: boolean;
  time_added: number;
  ends_in_ms: TimeLeft | null;
  settings: AcuitySettings;
  locked: boolean;
  listed: boolean;
  audience: "public" | "players" | "club" | "daily";
  revision: number;
  lineup: PlannedView[];
  cheers: CheerView[];
  night: NightView | null;
  dealing: DealingView | null;
  has_big_screen: boolean;
  spectators: PersonView[];
  options: Switches;
  muted: string[];
  chat_for: "everyone" | "players" | "nobody";
  phase: "countdown" | "looking" | "finished";
  unrated: UnratedView | null;
  has_rounds: boolean;
  can_add_time: boolean;
  has_open_seats: boolean;
  has_begun: boolean;
  is_practice: boolean;
  summary: SummaryView | null;
  players: SolitairePlayer[];
  waiting: PersonView[];
  absent?: string[];
  you: string | null;
  club: ClubView | null;
  hosting?: HostView;
  awaits_approval?: boolean;
  running_ms: TimePassed | null;
  board: LaidTile[];
  tile: string | null;
  tile_number: number | null;
  pile: number;
  aside: NumberedTile[];
  last: SettledTile | null;
  ending: ("all-matched" | "stuck" | "time" | "gave-up" | "host" | "everyone-left") | null;
  took_ms: number | null;
  added_ms: number;
}
export interface SolitairePlayer {
  id: string;
  name: string;
  bot: ("easy" | "medium" | "hard") | null;
  ghost: boolean;
  ghost_of?: string;
  color: string;
  emblem: string;
  connected: boolean;
  ping_ms: number | null;
  left?: boolean;
  departure?: ("left" | "removed" | "abandoned") | null;
  rating?: RatingView | null;
  score: number;
  rank: number;
  tiles: number;
  misses: number;
  sitting_out: boolean;
  back_in_ms: TimeLeft | null;
}
export interface SprintView {
  code: string;
  game: string;
  game_number: number;
  host: string | null;
  policy: PolicyView | null;
  host_request: HostRequestView | null;
  stands_in_for: string | null;
  is_run_from_screen: boolean;
  time_added: number;
  ends_in_ms: TimeLeft | null;
  settings: AcuitySettings;
  locked: boolean;
  listed: boolean;
  audience: "public" | "players" | "club" | "daily";
  revision: number;
  lineup: PlannedView[];
  cheers: CheerView[];
  night: NightView | null;
  dealing: DealingView | null;
  has_big_screen: boolean;
  spectators: PersonView[];
  options: Switches;
  muted: string[];
  chat_for: "everyone" | "players" | "nobody";
  phase: "countdown" | "between" | "looking" | "finished";
  unrated: UnratedView | null;
  has_rounds: boolean;
  can_add_time: boolean;
  has_open_seats: boolean;
  has_begun: boolean;
  is_practice: boolean;
  summary: SummaryView | null;
  players: SprintPlayer[];
  waiting: PersonView[];
  absent?: string[];
  you: string | null;
  club: ClubView | null;
  hosting?: HostView;
  awaits_approval?: boolean;
  early_look_ends_in_ms: TimeLeft | null;
  board: LaidTile[];
  tile_number: number;
  tile_count: number;
  pile: number;
  worth: number | null;
  last: HuntView | null;
  runs: Runs | null;
  tile: string | null;
  find: FindView | null;
  misses: number;
  back_in_ms: TimeLeft | null;
}
export interface SprintPlayer {
  id: string;
  name: string;
  bot: ("easy" | "medium" | "hard") | null;
  ghost: boolean;
  ghost_of?: string;
  color: string;
  emblem: string;
  connected: boolean;
  ping_ms: number | null;
  left?: boolean;
  departure?: ("left" | "removed" | "abandoned") | null;
  rating?: RatingView | null;
  score: number;
  rank: number;
  tiles: number;
  sitting_out: boolean;
  found: boolean;
  passed: boolean;
  order: number | null;
  points: number;
  total_ms: number;
}
/**
 * A tile that is over. Its `finds` are in order, and `missed` has the plainest match first.
 */
export interface HuntView {
  tile_number: number;
  tile: string;
  ending: "all-answered" | "time" | "host" | "game-over";
  finds: FindView[];
  passed: string[];
  missed: MatchView[];
}
export interface FindView {
  player: string;
  match: MatchView;
  took_ms: number;
  points: number;
}
export interface RelaxPaintingView {
  code: string;
  game: string;
  game_number: number;
  host: string | null;
  policy: PolicyView | null;
  host_request: HostRequestView | null;
  stands_in_for: string | null;
  is_run_from_screen: boolean;
  time_added: number;
  ends_in_ms: TimeLeft | null;
  settings: RelaxSettings;
  locked: boolean;
  listed: boolean;
  audience: "public" | "players" | "club" | "daily";
  revision: number;
  lineup: PlannedView[];
  cheers: CheerView[];
  night: NightView | null;
  dealing: DealingView | null;
  has_big_screen: boolean;
  spectators: PersonView[];
  options: Switches;
  muted: string[];
  chat_for: "everyone" | "players" | "nobody";
  phase: "painting" | "finished";
  unrated: UnratedView | null;
  has_rounds: boolean;
  can_add_time: boolean;
  has_open_seats: boolean;
  has_begun: boolean;
  is_practice: boolean;
  summary: SummaryView | null;
  players: RelaxPaintingPlayer[];
  waiting: PersonView[];
  absent?: string[];
  you: string | null;
  club: ClubView | null;
  hosting?: HostView;
  awaits_approval?: boolean;
  title: string;
  rounds: number;
  grids: GridStatus[];
  round: number;
  grid: GridView;
  squares: SquareView[][];
  pencil: PencilView[][];
  took_ms: number;
  running_ms: TimePassed | null;
  helped: boolean;
  solved_with_you: boolean;
  errors: [number, number][] | null;
  hint: HintView | null;
}
export interface RelaxSettings {
  countdown_s: number;
  fair_calls: boolean;
  magazine: string;
}
export interface RelaxPaintingPlayer {
  id: string;
  name: string;
  bot: ("easy" | "medium" | "hard") | null;
  ghost: boolean;
  ghost_of?: string;
  color: string;
  emblem: string;
  connected: boolean;
  ping_ms: number | null;
  left?: boolean;
  departure?: ("left" | "removed" | "abandoned") | null;
  rating?: RatingView | null;
  score: number;
  rank: number;
  cursor: CursorView;
}
export interface GridStatus {
  size: number;
  level: "beginner" | "easy" | "medium" | "hard" | "expert";
  progress: number;
  solved: boolean;
  best_ms: number | null;
}
export interface HintView {
  where: [number, number][];
  because: [number, number][];
  borders: [[number, number], [number, number]][];
  message: string | null;
  conclusion: string | null;
  steps: Step[];
  outdated: boolean;
}
/**
 * One step of a hint or of a walk-through.
 */
export interface Step {
  technique:
    | "known neighbor"
    | "used pairs"
    | "lone mark"
    | "narrowing"
    | "last place"
    | "counting"
    | "shared pairs"
    | "shared places"
    | "what-if"
    | "trial and error";
  squares: [number, number][];
  because: [number, number][];
  borders: [[number, number], [number, number]][];
  sentence: string;
  settles: Settled[];
  options: Options[];
}
export interface OkFrame {
  type: "ok";
  id: string | null;
}
export interface PatchFrame {
  type: "patch";
  seq: number;
  patch: PatchOperation[];
}
export interface PatchOperation {
  op: "replace";
  path: string;
  value: any;
}
export interface PingFrame {
  type: "ping";
  n: number;
}
export interface PlannedGame {
  game: string;
  settings?: {
    [k: string]: any;
  };
}
export interface PongFrame {
  type: "pong";
  n: number;
  reaction_ms?: number | null;
}
export interface PressInput {
  device: string;
  at_ms: number;
}
/**
 * With no id it answers an unreadable frame, or says why the socket is being closed.
 */
export interface RefusedFrame {
  type: "refused";
  id: string | null;
  reason: string;
  message: string;
}
export interface RoomView {
  code: string;
  game: string;
  game_number: number;
  host: string | null;
  policy: PolicyView | null;
  host_request: HostRequestView | null;
  stands_in_for: string | null;
  is_run_from_screen: boolean;
  time_added: number;
  ends_in_ms: TimeLeft | null;
  settings: {
    [k: string]: any;
  };
  locked: boolean;
  listed: boolean;
  audience: "public" | "players" | "club" | "daily";
  revision: number;
  lineup: PlannedView[];
  cheers: CheerView[];
  night: NightView | null;
  dealing: DealingView | null;
  has_big_screen: boolean;
  spectators: PersonView[];
  options: Switches;
  muted: string[];
  chat_for: "everyone" | "players" | "nobody";
  phase: string;
  unrated: UnratedView | null;
  seats?: SeatsView;
  plan?: PlanView;
  has_practice?: boolean;
  is_audience_fixed?: boolean;
  players: PlayerView[];
  has_rounds?: boolean;
  can_add_time?: boolean;
  has_open_seats?: boolean;
  has_begun?: boolean;
  is_practice?: boolean;
  summary?: SummaryView | null;
  waiting?: PersonView[];
  absent?: string[];
  you: string | null;
  club: ClubView | null;
  hosting?: HostView;
  awaits_approval?: boolean;
}
export interface SaidFrame {
  type: "said";
  player: string;
  text: string;
}
export interface ViewFrame {
  type: "view";
  seq: number;
  view: RoomView;
}
