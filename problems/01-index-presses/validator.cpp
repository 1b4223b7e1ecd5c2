#include <lampjudge/limits.hpp>
#include <lampjudge/validator.hpp>

lj::Placement validate(lj::Reader& in) {
  const long long length = in.integer("n", 1, limits::max_n);
  return {length <= limits::small_n ? "small" : "full", length};
}

int main(int argc, char** argv) { return lj::run_validator(argc, argv, validate); }
