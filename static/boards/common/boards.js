/**
 * The renderers by game. Each game's file adds its own.
 * @type {{[game: string]: BoardRenderer}}
 */
Bande.boards = {};
