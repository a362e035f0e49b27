/** A game or a race without the server, as in game/pool/rules/match.py. Each step gives a new status. */
Bande.localMatch = (function () {
  "use strict";

  /** @param {PoolStatus} status @returns {PoolStatus} */
  function copy(status) {
    var next = JSON.parse(JSON.stringify(status));
    next.version++;
    return next;
  }

  /** @param {PoolStatus} status */
  function dropOptions(status) {
    status.may_rerack = status.may_push_out = status.may_pass = status.ball_in_hand = status.placed = false;
    status.foul = status.last_game = null;
  }

  /** @param {PoolStatus} status @param {Balls} balls */
  function rack(status, balls) {
    dropOptions(status);
    status.balls = balls.slice();
    status.pocketed = [];
    status.breaking = true;
    status.ball_in_hand = status.behind_line = status.discipline !== "carom";
  }

  /** @param {PoolStatus} status @param {number} seat */
  function turnTo(status, seat) {
    var table = Bande.equipment.tableOf(status);
    status.turn = status.you = /** @type {SeatIndex} */ (seat);
    status.cue_ball = Number(status.discipline === "carom" && seat !== status.opener);
    status.round = Math.max(status.round, ++status.score.innings[seat]);
    if (!status.foul || status.discipline === "carom") return;
    var wanted = (!status.behind_line && status.balls[0]) || table.head_spot;
    status.ball_in_hand = true;
    status.balls[0] = Bande.spots.nearestLegal(status.balls, wanted, table, status.behind_line);
  }

  /** @param {PoolStatus} status @param {Balls} balls @param {number} opener @param {number[]} games */
  function openGame(status, balls, opener, games) {
    rack(status, balls);
    status.score = { games: games, points: [0, 0], innings: [0, 0], fouls: [0, 0] };
    status.opener = /** @type {SeatIndex} */ (opener);
    status.round = 0;
    /** @type {PoolSeat[]} */ (status.seats).forEach(function (seat) {
      seat.group = seat.eight_pocket = null;
    });
    turnTo(status, opener);
  }

  /** @param {PoolStatus} table @param {Balls} balls @param {number} opener */
  function begin(table, balls, opener) {
    var status = copy(table);
    status.state = "playing";
    status.phase = "aim";
    status.game = (status.game || 0) + 1;
    status.shots = 0;
    status.outcome = status.shot = null;
    openGame(status, balls, opener, [0, 0]);
    return status;
  }

  /** @type {(status: PoolStatus, referee: Referee, reason: EndReason, balls: Balls) => void} */
  function endGame(status, referee, reason, balls) {
    var shooter = Number(status.turn), isWin = reason === "eight_potted" || reason === "nine_potted";
    var winner = /** @type {SeatIndex | null} */ (referee.winner ? referee.winner(status) : isWin ? shooter : 1 - shooter);
    var games = status.score.games;
    if (winner !== null) games[winner]++;
    if (status.race_to > 1 && games.indexOf(status.race_to) < 0) {
      openGame(status, balls, 1 - Number(status.opener), games);
      status.last_game = { winner: winner, reason: reason };
      return;
    }
    status.state = "finished";
    status.phase = status.turn = null;
    status.outcome = { winner: winner, reason: reason, prize: 0, record: "", ratings: null };
  }

  /** `balls` is the rack for a race's next game. @type {(before: PoolStatus, shot: LocalShot, balls: Balls) => PoolStatus} */
  function shoot(before, asked, balls) {
    var status = copy(before), seat = /** @type {SeatIndex} */ (status.turn);
    var referee = { pool: Bande.eightBallReferee, nineball: Bande.nineBallReferee, carom: Bande.caromReferee }[status.discipline];
    var stroke = status.shot = /** @type {PoolShot} */ (JSON.parse(JSON.stringify(asked)));
    stroke.cue = status.cue_ball;
    stroke.balls = before.balls;
    stroke.id = status.next_shot++;
    stroke.by = seat;
    var result = Bande.equipment.of(status).play(before.balls, stroke).result;
    stroke.seconds = result.seconds;
    var shot = {
      result: result, pocket: asked.pocket === undefined ? null : asked.pocket, pushOut: Boolean(asked.push_out),
      dropped: result.pocketed.map(function (pot) { return pot[0]; })
    };
    var verdict = referee.judge(status, shot);
    dropOptions(status);
    status.shots++;
    status.behind_line = false;
    status.balls = result.balls.slice();
    status.pocketed = status.pocketed.concat(result.pocketed);
    status.foul = verdict.foul && { seat: seat, reason: verdict.foul };
    referee.follow(status, verdict, shot);
    status.breaking = Boolean(verdict.reopens);
    if (verdict.ending) endGame(status, referee, verdict.ending, balls);
    else if (!verdict.keepsTurn) turnTo(status, 1 - seat);
    return status;
  }

  /** @type {(before: PoolStatus, action: string, body: any, balls: Balls) => PoolStatus} */
  function act(before, action, body, balls) {
    if (action === "shoot") return shoot(before, body, balls);
    var status = copy(before);
    if (action === "place_cue") {
      status.balls[0] = [body.x, body.y];
      status.placed = true;
    } else if (action === "rerack" && status.may_rerack) {
      rack(status, balls);
    } else if (action === "pass" && status.may_pass) {
      dropOptions(status);
      turnTo(status, 1 - Number(status.turn));
    }
    return status;
  }

  return { begin: begin, act: act };
})();
