<?xml version="1.0" ?>
<Stage setting="desert" gravity="9.8" maxtime="0" a="118800" b="60" c="4312" d="5" width="1000" height="640" format="2" id="d966bfe0-0f57-50af-bb10-9b104c0ba261" name="El contrapeso" hint="La pelota tiene que subir. ¿Qué podría bajar para levantarla?" hint2="Si un lado de una palanca baja, el otro sube. Recuerda que las barras pasan por detrás de la roca." hint3="Saca del punto fijo una plataforma larga, justo bajo la pelota. Une sus extremos con barras a una masa alta, tras el muro." idea="Al bajar, un contrapeso entrega la energía que la carga necesita para subir.">
    <MassProperties mass="30" maxradius="30" minradius="15" number="2" price="50"/>
    <MetalBarProperties maxlength="680" minlength="40" number="4" price="10"/>
    <RopeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <WheelProperties torque="20" decaytime="5" maxradius="0" minradius="0" number="0" price="0"/>
    <MetalPlatformProperties maxlength="330" minlength="60" number="1" price="30"/>
    <CanvasTapeProperties maxlength="0" minlength="0" number="0" price="0"/>
    <RocketProperties decaytime="3" strength="200" number="0" price="0"/>
    <FixedPointProperties maxradius="0" minradius="0" number="0" price="0"/>
    <Ball posx="330" posy="275" radiusposx="345" radiusposy="275" radius="15" maxradius="0" minradius="0"/>
    <ExitAreaCollection>
        <ExitArea posx="870" posy="560" radiusposx="925" radiusposy="560" radius="55" maxradius="0" minradius="0"/>
    </ExitAreaCollection>
    <FixedPointCollection>
        <FixedPoint posx="470" posy="260" radiusposx="480" radiusposy="260" radius="10" maxradius="0" minradius="0"/>
    </FixedPointCollection>
    <ObstacleCollection/>
    <TerrainCollection>
        <Terrain material="ground">
            <Vertex posx="0" posy="370"/>
            <Vertex posx="45" posy="385"/>
            <Vertex posx="80" posy="470"/>
            <Vertex posx="135" posy="540"/>
            <Vertex posx="230" posy="640"/>
            <Vertex posx="0" posy="640"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="330" posy="640"/>
            <Vertex posx="400" posy="560"/>
            <Vertex posx="440" posy="490"/>
            <Vertex posx="455" posy="420"/>
            <Vertex posx="455" posy="295"/>
            <Vertex posx="462" posy="281"/>
            <Vertex posx="480" posy="278"/>
            <Vertex posx="496" posy="290"/>
            <Vertex posx="492" posy="400"/>
            <Vertex posx="505" posy="480"/>
            <Vertex posx="550" posy="530"/>
            <Vertex posx="790" posy="575"/>
            <Vertex posx="830" posy="612"/>
            <Vertex posx="900" posy="615"/>
            <Vertex posx="940" posy="570"/>
            <Vertex posx="935" posy="470"/>
            <Vertex posx="950" posy="380"/>
            <Vertex posx="940" posy="290"/>
            <Vertex posx="965" posy="240"/>
            <Vertex posx="1000" posy="230"/>
            <Vertex posx="1000" posy="640"/>
        </Terrain>
        <Terrain material="ground">
            <Vertex posx="0" posy="0"/>
            <Vertex posx="520" posy="0"/>
            <Vertex posx="560" posy="40"/>
            <Vertex posx="590" posy="120"/>
            <Vertex posx="585" posy="220"/>
            <Vertex posx="595" posy="330"/>
            <Vertex posx="590" posy="410"/>
            <Vertex posx="620" posy="440"/>
            <Vertex posx="800" posy="445"/>
            <Vertex posx="830" posy="430"/>
            <Vertex posx="842" posy="445"/>
            <Vertex posx="815" posy="490"/>
            <Vertex posx="700" posy="485"/>
            <Vertex posx="590" posy="465"/>
            <Vertex posx="560" posy="420"/>
            <Vertex posx="555" posy="300"/>
            <Vertex posx="550" posy="170"/>
            <Vertex posx="510" posy="110"/>
            <Vertex posx="420" posy="90"/>
            <Vertex posx="330" posy="100"/>
            <Vertex posx="240" posy="85"/>
            <Vertex posx="130" posy="100"/>
            <Vertex posx="50" posy="150"/>
            <Vertex posx="0" posy="160"/>
        </Terrain>
    </TerrainCollection>
</Stage>
