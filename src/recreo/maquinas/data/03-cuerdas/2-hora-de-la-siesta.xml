<?xml version="1.0" ?>
<Stage setting="jungle" gravity="9.8" maxtime="0" a="118800" b="60" c="6012" d="7" width="1000" height="600" hold="3" format="2" id="f1a3ed9d-c98e-5a06-aa17-7913abcce981" name="Hora de la siesta" hint="¿Qué forma debe tener una cama para que la pelota no se escape rodando?" hint2="La lona se dobla y frena la caída. La pelota debe descansar 3 segundos en la salida." hint3="Une dos lonas en forma de V, una desde cada palmera, con la punta en la parte baja de la salida." idea="Una hamaca se hunde bajo el peso, y la pelota termina en el punto más bajo: un equilibrio estable.">
    <MassProperties mass="10" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalBarProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="0" minlength="0" number="0" price="0"/>
    <CanvasTapeProperties maxlength="300" minlength="40" number="4" price="50"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="490" posy="270" radiusposx="505" radiusposy="270" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="500" posy="405" radiusposx="555" radiusposy="405" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="270" posy="290" radiusposx="280" radiusposy="290" radius="10" maxradius="0" minradius="0"/>
        <FixedPoint posx="730" posy="290" radiusposx="740" radiusposy="290" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="165" posy="560"/>
            <Vertex posx="210" posy="450"/>
            <Vertex posx="232" posy="340"/>
            <Vertex posx="236" posy="165"/>
            <Vertex posx="185" posy="150"/>
            <Vertex posx="140" posy="170"/>
            <Vertex posx="105" posy="215"/>
            <Vertex posx="115" posy="150"/>
            <Vertex posx="165" posy="112"/>
            <Vertex posx="220" posy="120"/>
            <Vertex posx="185" posy="80"/>
            <Vertex posx="140" posy="62"/>
            <Vertex posx="205" posy="55"/>
            <Vertex posx="252" posy="105"/>
            <Vertex posx="295" posy="52"/>
            <Vertex posx="360" posy="55"/>
            <Vertex posx="315" posy="80"/>
            <Vertex posx="285" posy="120"/>
            <Vertex posx="340" posy="110"/>
            <Vertex posx="390" posy="145"/>
            <Vertex posx="405" posy="205"/>
            <Vertex posx="365" posy="165"/>
            <Vertex posx="320" posy="150"/>
            <Vertex posx="266" posy="165"/>
            <Vertex posx="270" posy="290"/>
            <Vertex posx="262" posy="380"/>
            <Vertex posx="240" posy="470"/>
            <Vertex posx="235" posy="560"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="835" posy="560"/>
            <Vertex posx="790" posy="450"/>
            <Vertex posx="768" posy="340"/>
            <Vertex posx="764" posy="165"/>
            <Vertex posx="815" posy="150"/>
            <Vertex posx="860" posy="170"/>
            <Vertex posx="895" posy="215"/>
            <Vertex posx="885" posy="150"/>
            <Vertex posx="835" posy="112"/>
            <Vertex posx="780" posy="120"/>
            <Vertex posx="815" posy="80"/>
            <Vertex posx="860" posy="62"/>
            <Vertex posx="795" posy="55"/>
            <Vertex posx="748" posy="105"/>
            <Vertex posx="705" posy="52"/>
            <Vertex posx="640" posy="55"/>
            <Vertex posx="685" posy="80"/>
            <Vertex posx="715" posy="120"/>
            <Vertex posx="660" posy="110"/>
            <Vertex posx="610" posy="145"/>
            <Vertex posx="595" posy="205"/>
            <Vertex posx="635" posy="165"/>
            <Vertex posx="680" posy="150"/>
            <Vertex posx="734" posy="165"/>
            <Vertex posx="730" posy="290"/>
            <Vertex posx="738" posy="380"/>
            <Vertex posx="760" posy="470"/>
            <Vertex posx="765" posy="560"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="520"/>
            <Vertex posx="80" posy="535"/>
            <Vertex posx="165" posy="560"/>
            <Vertex posx="235" posy="560"/>
            <Vertex posx="310" posy="565"/>
            <Vertex posx="370" posy="585"/>
            <Vertex posx="385" posy="600"/>
            <Vertex posx="0" posy="600"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="1000" posy="505"/>
            <Vertex posx="930" posy="520"/>
            <Vertex posx="835" posy="560"/>
            <Vertex posx="765" posy="560"/>
            <Vertex posx="690" posy="565"/>
            <Vertex posx="630" posy="585"/>
            <Vertex posx="615" posy="600"/>
            <Vertex posx="1000" posy="600"/>
        </Terrain>
    </TerrainCollection>
</Stage>
