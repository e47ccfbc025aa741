#pragma once

#include "analysis/solver.hpp"

// JavaScript owns every board's data, and has no way to say when it is done with one. So the wasm keeps
// only the few boards used last, under numbers that JavaScript chooses, and is sent a lost one again.
namespace tiaoma::wasm {

// Adds a board and selects it.
void keep_board(double id, Board board);

// False if that board is no longer kept.
bool select_board(double id);

// A board must have been selected.
Solver& selected();

}  // namespace tiaoma::wasm
