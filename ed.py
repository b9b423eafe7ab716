import re
def sub(p,*pairs):
    s=open(p).read()
    for a,b in zip(pairs[::2],pairs[1::2]):
        assert a in s,(p,a)
        s=s.replace(a,b)
    open(p,'w').write(s)
def between(p,a,b,new):
    s=open(p).read()
    i=s.index(a); j=s.index(b,i) if b else len(s)
    open(p,'w').write(s[:i]+new+s[j:])
