# Replays statements as irb would, without its arrows. See Driver in types.ts for the markers.
require 'json'

lambda do
  session = JSON.parse(File.read(File.join(__dir__, 'session.json')))
  streams = [$stdout.dup, $stderr.dup].each { |stream| stream.sync = true }
  prompt = TOPLEVEL_BINDING.dup
  last = session['statements'].size - 1

  session['statements'].each_with_index do |statement, index|
    code = 0
    begin
      value = prompt.eval(statement['code'], '(irb)', statement['line'])
      prompt.local_variable_set(:_, value)
      puts value.inspect unless statement['code'].rstrip.end_with?(';')
    rescue SystemExit
      raise
    rescue Exception => error
      error.set_backtrace(error.backtrace.reject { |frame| frame.start_with?(__FILE__) })
      warn error.full_message(highlight: false, order: :top)
      code = 1
    end
    exit code if index == last
    streams.each { |stream| stream.write(format('%s%03d', session['marker'], code)) }
  end
end.call
