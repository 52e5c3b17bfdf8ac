# Gives a page's Ruby examples `_examples`. See records.ts for what it prints.
require 'json'

module PageExamples
  Watch = Struct.new(:claim) do
    def value=(value)
      is_plain = [String, Numeric, Array, Hash, Symbol, NilClass].any? { |kind| value.is_a?(kind) }
      PageExamples.record(claim: claim, values: [value.inspect, *(is_plain ? [] : [value.to_s, value.to_s.inspect])])
    end
  end

  def self.record(fields)
    STDOUT.write("\x1f#{JSON.generate(fields)}\x1f")
  end

  def self.watch(claim)
    record(claim: claim)
    Watch.new(claim)
  end

  def self.threw(claim, error, takes_name_error)
    raise error if error.instance_of?(NameError) && !takes_name_error

    record(claim: claim, kinds: error.class.ancestors.map(&:to_s), message: error.message)
  end
end

def _examples
  PageExamples
end
