// Linked into every program: what the judges' C library has and WASI's lacks, and the ways to report a fault.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// wasi-worker.ts ends the run. `kind` names a sentence, and `line` is 0 where only the call stack knows it.
__attribute__((import_module("judge"), import_name("fault"), noreturn)) void report_fault(
    const char* kind, int line, int column, const char* text, int64_t index, int64_t size);

struct Type {
  uint16_t kind;
  uint16_t info;  // for an integer: twice the logarithm of its bits, plus 1 if it is signed
  char name[];
};

// As Clang lays it out for -fsanitize=array-bounds.
struct IndexSite {
  const char* file;
  uint32_t line;
  uint32_t column;
  const struct Type* array;
  const struct Type* index;
};

// A value that is wider than a pointer comes by its address.
static int64_t index_of(const struct Type* type, uintptr_t value) {
  const int bits = 1 << (type->info >> 1);
  if (bits > 32) return *(const int64_t*)value;
  if ((type->info & 1) == 0) return value;
  return (int32_t)(value << (32 - bits)) >> (32 - bits);
}

void __ubsan_handle_out_of_bounds_abort(const struct IndexSite* site, uintptr_t index) {
  report_fault("index", site->line, site->column, site->array->name, index_of(site->index, index), 0);
}

// The build puts this call in the library's operator[].
void __judge_bad_index(intptr_t index, size_t size) {
  report_fault("element", 0, 0, "", index, size);
}

void __judge_bad_call(const char* message) {
  report_fault("library", 0, 0, message, 0, 0);
}

// WASI has no exceptions. A try block compiles, and a throw ends the program.
void* __cxa_allocate_exception(size_t size) {
  return malloc(size);
}

void __cxa_throw(void* exception, const char* const* type, void (*destroy)(void*)) {
  report_fault("throw", 0, 0, type[1], 0, 0);
}

__attribute__((weak)) int system(const char* command) {
  return 0;
}

__attribute__((weak)) char* gets(char* line) {
  int c = getchar();
  if (c == EOF) return NULL;
  char* end = line;
  for (; c != EOF && c != '\n'; c = getchar()) *end++ = (char)c;
  *end = '\0';
  return line;
}
