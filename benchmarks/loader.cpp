// Loading a player's map, against a general INI library that only parses it.

#include "harness.hpp"

#include <x1/loader.hpp>

#define SI_NO_CONVERSION // it keeps the bytes as they are, which is its quickest form
#include <SimpleIni.h>

#include <fstream>
#include <sstream>

namespace bench {
namespace {

struct Maps {
  std::string text =
      (std::ostringstream{} << std::ifstream{BENCH_MAP, std::ios::binary}.rdbuf()).str();

  Maps(const Rules& /*rules*/, std::size_t /*count*/) {}

  void ours(std::vector<int>& out) const {
    EditableRules map{x1::rules};
    out[0] =
        !x1::apply_ini(map, text).refused() && map.rules().checksum != x1::rules.checksum ? 1 : 0;
  }

  void simple_ini(std::vector<int>& out) const {
    CSimpleIniCaseA ini;
    out[0] = ini.LoadData(text) == SI_OK ? 1 : 0;
  }
};

const auto registered = Variants<Maps, int>{"map", &Maps::simple_ini, {1}}
                            .add("tsrules", &Maps::ours)
                            .add("SimpleIni", &Maps::simple_ini);

} // namespace
} // namespace bench
